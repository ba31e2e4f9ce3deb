import { rowsOf, seededRandom } from "@grid/puzzle";
import { expect, test } from "vitest";
import { splitBoards } from "./read-boards.ts";

const EIGHT = "1 2 3/0 4 6/7 5 8";
const FIFTEEN = "1 2 3 4/5 6 7 8/9 10 0 12/13 14 11 15";
const FLAT = FIFTEEN.replaceAll("/", " ");
const WIDE = "4 1 2/0 5 3";
const read = (text) =>
  splitBoards(text).map(
    ({ text, answer }) => text.trim().replaceAll("\n", "/") + (answer === undefined ? "" : ` = ${answer}`),
  );

test.each([
  ["1 2 3 x 4 6 7 5 8", [EIGHT]],
  ["3\r\n1 2 3\r\n_ 4 6\r\n7 5 8\r\n", [EIGHT]],
  ["3 x 3\n1 2 3\n. 4 6\n7 5 8\nOutput: 3", [`${EIGHT} = 3`]],
  ["start = [[1, 2, 3], ['X', 4, 6], [7, 5, 8]] => 3", [`${EIGHT} = 3`]],
  ["1,2,3,,4,6,7,5,8", [EIGHT]],
  ["| 1 | 2 | 3 |\n|---|---|---|\n|   | 4 | 6 |\n| 7 | 5 | 8 |", [EIGHT]],
  [" 1  2  3  4\n 5  6  7  8\n 9 10    12\n13 14 11 15", [FIFTEEN]],
  ["A,B,C\n1,2,3\nx,4,6\n7,5,8", [EIGHT]],
  ["123046758\n123x46758 3\n123 046 758", [EIGHT, `${EIGHT} = 3`, EIGHT]],
  ["123\n_46\n758", [EIGHT]],
  [`${FLAT}\n0x123456789a0cdebf\n123456789A0CDEBF\n1234 5678 9a0c debf`, Array(4).fill(FIFTEEN)],
  ["0x123456789abcdef", ["0 1 2 3/4 5 6 7/8 9 10 11/12 13 14 15"]],
  ["1 2 3 4\n5 6 7 8\n9 A 0 C\nD E B F", [FIFTEEN]],
  ["7 0x123456789a0cdebf 2", [`${FIFTEEN} = 2`]],
  [
    "0 1 2 3 4\n5 6 7 8 9\na b c d e\nf 10 11 12 13\n14 15 16 17 18",
    ["0 1 2 3 4/5 6 7 8 9/10 11 12 13 14/15 16 17 18 19/20 21 22 23 24"],
  ],
  [[1, 2, 3, 4, 15, 16].map((index) => `${index} ${FLAT}`).join("\n"), Array(6).fill(FIFTEEN)],
  [`id\ttiles\tbest\n1\t${FLAT}\t2\n2\t${FLAT}\t15`, [`${FIFTEEN} = 2`, `${FIFTEEN} = 15`]],
  [`${FLAT} 2`, [`${FIFTEEN} = 2`]],
  ["4 1 2\n0 5 3\n2\n4 1 2\n0 5 3\n=> 4", [`${WIDE} = 2`, `${WIDE} = 4`]],
  ["2\n4 1 2\n0 5 3\n4 1 2\n0 5 3", [WIDE, WIDE]],
  ["2 3\n4 1 2\nx 5 3\n\n3 2\n4 1\n2 0\n5 3", [WIDE, "4 1/2 0/5 3"]],
  ["Case 1: 4 1 2 / 0 5 3 => 4\n[[4,1,2],[0,5,3]]\n4;1;2\n;5;3", [`${WIDE} = 4`, WIDE, WIDE]],
  ["[\n  [4, 1, 2],\n  [0, 5, 3]\n]\n1 2 3\n0 4 6\n7 5 8", [WIDE, EIGHT]],
  ["4.0,1.0,2.0\n0.0,5.0,3.0\n４ １ ２\n０ ５ ３", [WIDE, WIDE]],
  ["0 1 2 3\n4 5 6 7", ["0 1 2 3/4 5 6 7"]],
  ["0 1 2 3\n1 0 2 3", ["0 1/2 3", "1 0/2 3"]],
  ["0 1 2\n3 4 5\n6 7 8\n4 1 2\n0 5 3", ["0 1 2/3 4 5/6 7 8", WIDE]],
  ["123046758\n1234X6758\n123046758", [EIGHT, "1 2 3/4 0 6/7 5 8", EIGHT]],
  ["3x3\n123046758\n2x3\n4 1 2\n0 5 3\n12x3", [EIGHT, WIDE, "1 2/0 3"]],
  ["3 2\n1 0\n3 2\n5 4", ["1 0/3 2/5 4"]],
  ["3 2\n0 1\n2 3\n4 5", ["0 1/2 3/4 5"]],
  ["3 2\n1 0\n3 2\n5 4\n1 0", ["3 2/1 0", "3 2/5 4/1 0"]],
  [`seed: 12345678\n${FLAT}`, [FIFTEEN]],
])("%j is read", (text, boards) => {
  expect(read(text)).toEqual(boards);
});

test.each([
  [`15 ${FLAT}`, /line 1: .* index, or end with an answer/],
  [`1 ${FLAT}\n2 ${FLAT.replace(" 2 ", " ")}\n3 ${FLAT}`, "line 2: expected 17 numbers"],
  [`2 ${FLAT}\n${FLAT} 2`, "line 2: expected the columns"],
  [`1 ${FLAT}\n2 ${FLAT.replace("14", "13")}`, "line 2"],
  ["4 1 2 0 3 5", "line 1: expected a rectangle to be written in rows"],
  [`${FLAT}\n0x123456789a0cdebb`, "line 2: expected a tile that is not on the board already"],
  [`${FLAT}\n123456789a0cdeb`, "line 2"],
  ["123046758\n123046755", "line 2"],
  ["1 2 3 4 5 6 7 8 9 10 0 c d e b f", "line 1"],
  ["1 2 3\nx 4 6\n7 x 8", "line 3: expected a tile that is not on the board already"],
  ["1 2 3\n4 6\n7 5 8", "line 2: expected 3 numbers"],
  ["0 1 2\n3 4 5\n6 7 7", "line 3: expected a tile that is not on the board already"],
  ["0 1 2\n3 4 5\n6 7", "line 3: expected 3 numbers"],
  ["4 1 2\n0 5 5", "line 2: expected a tile that is not on the board already"],
  ["8 6 7 / 2 5 4 / 3 b 1", 'found 11 ("b", read as hexadecimal)'],
  ["8 6 7 / 2 5 4 / 3 11 1", /found 11$/],
  ["123046758\n123x467\n123046758", "line 2"],
  ["3\n1,2", "line 2"],
  ["3\n0 1 2\n3 4 5", /line \d/],
  [rowsOf([...Array(27).keys()], 9).join("\n"), /line 1: .*at most 25 cells, found 3 × 9/],
])("%j is refused", (text, message) => {
  expect(() => splitBoards(text)).toThrow(message);
});

test("other notations are refused in a text past their limit", () => {
  expect(() => splitBoards(WIDE.padEnd(4_000_001))).toThrow("past 4000000 characters");
});

test("boards of any shape, one after another, are read back with their answers", () => {
  const random = seededRandom(11);
  for (let round = 0; round < 300; round++) {
    const [blank, gap, end] = [
      random.pick([..."0x_."]),
      random.pick([..." ,\t;"]),
      random.pick(["\n", "\n\n"]),
    ];
    const cases = Array.from({ length: random.integer(1, 4) }, () => {
      const columns = random.integer(2, 8);
      const rows = random.integer(2, Math.floor(25 / columns));
      const grid = rowsOf(random.shuffle([...Array(rows * columns).keys()]), columns);
      return { grid, answer: random.pick([undefined, random.integer(0, 9)]) };
    });
    const text = cases.map(({ grid, answer }) => {
      const rows = grid.map((row) => row.map((tile) => tile || blank).join(gap));
      return [...rows, ...(answer === undefined ? [] : [`=> ${answer}`])].join("\n");
    });
    expect(splitBoards(text.join(end)), text.join(end)).toMatchObject(
      cases.map(({ grid, answer }) => ({
        text: grid.map((row) => `${row.join(" ")}\n`).join(""),
        ...(answer === undefined ? {} : { answer }),
      })),
    );
  }
});

const packed = (rows) => rows.map((row) => row.join(""));
const spaced = (rows) => rows.map((row) => row.join(" "));
const NOTATIONS = {
  "one word": [16, [3, 4], (rows) => packed(rows).join("")],
  "one word and an answer": [16, [3, 4], (rows) => `${packed(rows).join("")} => 7`],
  "one word in a comment": [16, [3, 4], (rows) => `// ${packed(rows).join("")}`],
  "a word for each row": [16, [3, 4], (rows) => packed(rows).join(" ")],
  "a word on each line": [16, [3, 4], (rows) => packed(rows).join("\n")],
  "hexadecimal rows": [16, [3, 4], (rows) => spaced(rows).join("\n")],
  "one line": [10, [2, 3, 4, 5], (rows) => spaced(rows).join(" ")],
  rows: [10, [2, 3, 4, 5], (rows) => spaced(rows).join("\n")],
  slashes: [10, [2, 3, 4, 5], (rows) => spaced(rows).join(" / ")],
  commas: [10, [2, 3, 4, 5], (rows) => rows.join("\n")],
  literal: [10, [2, 3, 4, 5], (rows) => JSON.stringify(rows)],
};

test.each(Object.keys(NOTATIONS))("no board of a list is lost, wherever its blank is: %s", (name) => {
  const random = seededRandom(11);
  const [radix, sides, write] = NOTATIONS[name];
  for (const side of sides) {
    for (const blank of "0xX_.") {
      for (let place = 0; place < side * side; place++) {
        const tiles = Array.from({ length: side * side - 1 }, (_, tile) => tile + 1);
        const boards = [0, place, tiles.length].map((at) =>
          rowsOf(random.shuffle(tiles).toSpliced(at, 0, 0), side),
        );
        const spell = (mark) => (row) => row.map((tile) => (tile ? tile.toString(radix) : mark));
        const text = boards.map((rows, at) => write(rows.map(spell(at === 1 ? blank : "0")))).join("\n");
        expect(() => splitBoards(text), text).not.toThrow();
        expect(
          splitBoards(text).map((one) => one.text),
          text,
        ).toEqual(boards.map((rows) => `${spaced(rows).join("\n")}\n`));
      }
    }
  }
});

test("a shape is never taken for a row of the board below it", () => {
  const random = seededRandom(11);
  for (let round = 0; round < 500; round++) {
    const boards = [3, random.integer(3, 5)].map((rows) =>
      spaced(rowsOf(random.shuffle([...Array(2 * rows).keys()]), 2)),
    );
    const text = boards.map((rows) => `${rows.length} 2\n${rows.join("\n")}`).join("\n\n");
    expect(read(text), text).toEqual(boards.map((rows) => rows.join("/")));
  }
});
