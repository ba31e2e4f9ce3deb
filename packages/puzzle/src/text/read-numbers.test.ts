import fc from "fast-check";
import { expect, test } from "vitest";
import { isInputError, readNumbers } from "../index.ts";

function readAll(text, method = "integer") {
  const input = readNumbers(text);
  const numbers = [];
  while (!input.done) numbers.push(input[method]("a value"));
  return numbers;
}

test.each([
  ["capacity: 50\n60 10", [50, 60, 10]],
  ["60 10\ncapacity = 50", [60, 10, 50]],
  ["n = 5, k = 3", [5, 3]],
  ["n <- 5", [5]],
  ["capacity:,50,\n1,2,3", [50, 1, 2, 3]],
  ["weights:\n1 2\nvalues:\n3 4", [1, 2, 3, 4]],
  ['{"capacity": 50, "items": [[60, 10], [100,200]]}', [50, 60, 10, 100, 200]],
  ["1,5,-2,3\n4,5,,6", [1, 5, -2, 3, 4, 5, 0, 6]],
  ["// n = 2\n3 4", [2, 3, 4]],
  ["int w[2] = {7, 8};\nx1 = 9", [7, 8, 9]],
  ["Case 7:\n3 4", [3, 4]],
  ["Case #7: 3 4", [3, 4]],
  ["Sample Input 2\nCopy\n3 4", [3, 4]],
  ["Input 2:\n3 4 #5", [3, 4]],
  ["#3\n#1 2", [3, 1, 2]],
  ["#2\n3 4", [3, 4]],
  ["0/1 knapsack P01, 2024-01-05\n3 4\nOptimum: 9", [3, 4]],
  ["Item 1: 60 10\nItem 2: 70 20", [60, 10, 70, 20]],
  ["1. 60\n2. 70", [60, 70]],
  ["1) 60 10\n2) 70 20", [60, 10, 70, 20]],
  ["50.\n(7)", [50, 7]],
  ["# 2 items, seed 42\n3 4 # item 1\n// and 1 more\n5 6 <- the last 2", [3, 4, 5, 6]],
  ["/*\nmade in 2024\n*/\n3 4", [3, 4]],
  ["// capacity: 50\n// 60 10", [50, 60, 10]],
  ["# 5\n# 1 2", [5, 1, 2]],
  ["/* a */ 1 2 /* b */ 3", [1, 2, 3]],
  ["3,50\n100,200", [3, 50, 100, 200]],
  ["profit,weight\n100,200", [100, 200]],
  ["3 50\nweight value\n10 60", [3, 50, 10, 60]],
  ["1\nFrom,To,Cost\n1,2,3", [1, 1, 2, 3]],
  ["3 50\n# mass worth\n10 60", [3, 50, 10, 60]],
  ["0,0 3,4", [0, 0, 3, 4]],
  ["1,,2", [1, 0, 2]],
  ["101 010 011", [101, 10, 11]],
  ["1 2/3 4", [1, 2, 3, 4]],
  ['s = "2\\n" +\n  "3 4";', [2, 3, 4]],
])("%j is read", (text, numbers) => {
  expect(readAll(text)).toEqual(numbers);
});

test.each([
  "0: 1 2",
  "2 1,000",
  "2 1,500",
  "1,500",
  '"1,500",20',
  "2 1 000",
  "1'500",
  "1\u202f500",
  "1.000",
  "60,5 10",
  "3/4",
  "01/02/2024",
  "12:30",
  "1-5",
  "3x3",
  "W50",
  "2024-01-05",
  "due: 2024-01-05",
  "#N/A,50",
  "#1 3 4",
  "# 50",
  "seed: 42",
  "50 kg",
  "capacity 50",
  "capacity: 50kg",
  "Capacity 50: 1 2",
  "7) 1 2",
  "1 <- 2",
  "10//2",
  "and 3 more",
  "٥",
])("%j is refused by line, first or last", (line) => {
  expect(() => readAll(`${line}\n8 9`)).toThrow(/^line 1: expected a value/);
  expect(() => readAll(`8 9\n${line}`)).toThrow(/^line 2: expected a value/);
});

test("a doubt inside brackets names its own line", () => {
  expect(() => readAll("[\n5,\n1,000\n]")).toThrow("line 3");
});

test("a comma that could be a decimal one is refused where a fraction may stand", () => {
  expect(() => readAll("1,5;2,5", "number")).toThrow('"1,5", which could be one number or two');
  expect(readAll("1,5\n2.5,3", "number")).toEqual([1, 5, 2.5, 3]);
  expect(readAll("1.000 2.500", "number")).toEqual([1, 2.5]);
});

test("no number is lost or split: the text is read whole, or refused by line", () => {
  const spellings = [
    String,
    String,
    String,
    (n) => n.toLocaleString("en-US"),
    (n) => n.toLocaleString("de-CH"),
    (n) => n.toLocaleString("fr-FR"),
  ];
  const layouts = [
    (row) => row.join(" "),
    (row) => row.join("\t"),
    (row) => row.join("; "),
    (row) => row.join(", "),
    // `[1,100]` is a list of two in any language.
    (row) => (row.length > 1 ? `[${row.join(", ")}]` : row[0]),
    (row) => `capacity: ${row.join(" ")}`,
    (row) => row.map((n) => `k = ${n}`).join(", "),
    (row) => `weight ${row.join(" ")}`,
    (row) => `${row.join(" ")} items`,
    (row) => `${row[0]}: ${row.slice(1).join(" ")}`,
    (row) => `${row[0]}. ${row.slice(1).join(" ")}`,
    (row) => `node ${row[0]}: ${row.slice(1).join(" ")}`,
    (row) => row.join(" /* and */ "),
    (row) => row.join(" <- "),
    (row) => `> ${row.join(" ")} # a remark`,
  ];
  const values = fc.array(fc.oneof(fc.integer({ min: 3, max: 99 }), fc.integer({ min: 3, max: 3e6 })), {
    minLength: 1,
    maxLength: 3,
  });
  const lines = fc.array(fc.tuple(values, fc.constantFrom(...spellings), fc.constantFrom(...layouts)), {
    minLength: 1,
    maxLength: 3,
  });
  let read = 0;
  const law = fc.property(lines, (rows) => {
    const text = rows.map(([row, spell, layout]) => layout(row.map((n) => spell(n)))).join("\n");
    try {
      expect(readAll(text), text).toEqual(rows.flatMap(([row]) => row));
      read++;
    } catch (error) {
      if (!isInputError(error)) throw error;
      expect(error.line).toBeLessThanOrEqual(rows.length);
    }
  });
  fc.assert(law, { seed: 11, numRuns: 3000 });
  expect(read).toBeGreaterThan(600);
});

test.each(["ten sixty", "N/A", "N/A N/A", "x x", "none null", "weight unknown", "id weight value"])(
  "%j between rows is refused, with the way to make it a comment",
  (line) => {
    expect(() => readAll(`3 50\n${line}\n10 60`)).toThrow(/^line 2: .*"# " before it makes it a comment/);
  },
);

test.each([
  "Day 3",
  "Level 5",
  "Board 1",
  "入力例 1",
  "样例输入 #2",
  "입력 예시 3",
  "level 5 of 10",
  "Day 3:",
  "--- Day 3: Toboggan Trajectory ---",
  "**Round 2** (easy)",
  "Advent of Code 2023\nDay 3, part 2",
  "Beispiel 2",
  "Knapsack 7",
])("%j is a title above the data, and nowhere else", (title) => {
  expect(readAll(`${title}\n8 9`)).toEqual([8, 9]);
  expect(() => readAll(`8 9\n${title}\n7`)).toThrow(/^line 2/);
});

test.each([
  "Capacity 50",
  "Max load 50",
  "Top 10",
  "Coins 5",
  "fuel 50",
  "Fuel 50 litres",
  "Level 5 6",
  "容量 50",
])("%j could be data, and is no title", (line) =>
  expect(() => readAll(`${line}\n8 9`)).toThrow(/^line 1: .*write data as "name: 5"/),
);

test("a title's word before a colon labels data", () => {
  expect(readAll("Level: 5\n8 9")).toEqual([5, 8, 9]);
  expect(readAll("Day 3: 8 9")).toEqual([8, 9]);
});

test("a title is named when numbers run out, and refused when none follows", () => {
  const input = readNumbers("Fuel 50\n8");
  input.integer("the fuel");
  expect(() => input.integer("the way")).toThrow('"Fuel 50" in line 1 was taken for a title');
  expect(() => readAll("Level 5\nno more")).toThrow(/^line 1: expected a value .*"Level 5"/);
});

test("a long run of groups is a row of CSV", () => {
  expect(readAll("120,250,300")).toEqual([120, 250, 300]);
  expect(readAll("3\n95,120,250\n5,100,200,300\n100,200")).toEqual([
    3, 95, 120, 250, 5, 100, 200, 300, 100, 200,
  ]);
  for (const text of ["1,234,567", "100,000,000", "120,050,300", "2 120,250,300"])
    expect(() => readAll(text)).toThrow("could be one number or several");
});

test.each(["99999999999999999999", "1e999", "NaN", "7x", "1,500", "1,000,000,000"])(
  "%j is blamed on its own place in the row",
  (cell) => {
    const input = readNumbers(`0 5 ${cell} 4`);
    expect([input.number("the first"), input.number("the second")]).toEqual([0, 5]);
    expect(() => input.number("the third")).toThrow(/^line 1: expected the third/);
  },
);
