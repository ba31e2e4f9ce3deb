import fc from "fast-check";
import { describe, expect, test } from "vitest";
import {
  checkInputSize,
  decodeText,
  isInputError,
  readNumbers,
  readSquare,
  rowsOf,
  splitLetters,
  splitSquares,
  writeSquare,
} from "../index.ts";

const check = ({ numbers }) => {
  const index = numbers.findIndex((n) => n < 0 || !Number.isInteger(n) || n & (n - 1));
  return index < 0 ? undefined : { index, expected: "a power of two" };
};
const SIZED = { minSize: 1, maxSize: 64, sizeFirst: true, check };
const PAIRS = { minSize: 2, maxSize: 16, numbersPerCell: 2 };
const LINES = { minSize: 2, maxSize: 5, boardPerLine: true };

const lines = (rows, gap = " ") => rows.map((row) => row.join(gap));
const nested = (rows, open, close, gap = ", ") =>
  `${open}${rows.map((row) => open + row.join(", ") + close).join(gap)}${close}`;
const blanked = (rows) => rows.map((row) => row.map((n) => n || ""));

/** Ways to write one board. `size` is a list of the size's line, or empty. */
const layouts = {
  plain: (rows, size) => [...size, ...lines(rows)],
  indented: (rows, size) => [...size, ...lines(rows, "   ")].map((line) => `  ${line} `),
  tabs: (rows, size) => [...size, ...lines(rows, "\t")].map((line) => `\t${line}`),
  spaced: (rows, size) => [...size, ...lines(rows, "\u00a0\u3000")].flatMap((line) => [`\u200b${line}`, ""]),
  commas: (rows, size) => [...size, ...lines(rows, ", ")].map((line) => `${line},`),
  sheet: (rows, size) => [
    ...size.map((n) => n + ";".repeat(rows[0].length - 1)),
    ...lines(blanked(rows), ";"),
  ],
  tabSheet: (rows, size) => [
    ...size.map((n) => n + "\t".repeat(rows[0].length - 1)),
    ...lines(blanked(rows), "\t"),
  ],
  quotedCells: (rows, size) => [...size, ...rows.map((row) => row.map((n) => `"${n}"`).join())],
  oneLine: (rows, size) => [[...size, ...rows.flat()].join(" ")],
  slashes: (rows, size) => [[...size, ...lines(rows)].join(" / ")],
  json: (rows) => [JSON.stringify(rows)],
  prettyJson: (rows) => JSON.stringify(rows, null, 2).split("\n"),
  c: (rows) => `int board[20][20] = ${nested(rows, "{", "}", ",\n  ")};`.split("\n"),
  java: (rows) => [`int[][] map = new int[][]${nested(rows, "{", "}")};`],
  numpy: (rows) => [`np.array(${nested(rows, "[", "]")})`],
  rust: (rows) => [`let b = ${nested(rows, "vec![", "]")};`],
  kotlin: (rows) => [nested(rows, "listOf(", ")")],
  string: (rows, size) => [JSON.stringify([...size, ...lines(rows), ""].join("\n"))],
  table: (rows, size) => [...size, ...lines(rows, " | ").map((line) => `| ${line} |`)],
};
const wrappings = {
  none: (text) => text,
  fence: (text) => ["```text", ...text, "```"],
  slashes: (text) => text.map((line) => `// ${line}`),
  quote: (text) => text.map((line) => `> ${line}`),
  block: (text) => ["/*", ...text, "*/"],
  title: (text) => ["2048 test case 7", ...text],
  judge: (text) => ["예제 입력 1 복사", ...text],
  label: (text) => ["Input:", ...text],
};
const encodings = [
  (text) => Buffer.from(text),
  (text) => Buffer.from(`\ufeff${text.replaceAll("\n", "\r\n")}`),
  (text) => Buffer.from(`\ufeff${text}`, "utf16le"),
  (text) => Buffer.from(`\ufeff${text}`, "utf16le").swap16(),
];

const squares = (perCell) =>
  fc.integer({ min: 2, max: 5 }).chain((size) => {
    const length = size * size * perCell;
    const numbers = fc
      .array(fc.constantFrom(0, 8, 16, 1024), { minLength: length, maxLength: length })
      .filter((list) => list.some(Boolean));
    return fc.record({ size: fc.constant(size), numbers });
  });

describe.each([
  ["a sized board", SIZED],
  ["pairs", PAIRS],
  ["a board per line", LINES],
])("%s", (_, format) => {
  const perCell = format.numbersPerCell ?? 1;

  test.each(Object.entries(layouts))("laid out as %s reads the same in any wrapping", (_, layout) => {
    const dressings = fc.tuple(
      fc.constantFrom(...Object.keys(wrappings)),
      fc.nat(encodings.length - 1),
      fc.boolean(),
    );
    const law = fc.property(squares(perCell), dressings, (square, [wrapping, encoding, isSized]) => {
      const text = wrappings[wrapping](
        layout(
          rowsOf(square.numbers, square.size * perCell),
          isSized && format.sizeFirst ? [square.size] : [],
        ),
      ).join("\n");
      expect(readSquare(decodeText(encodings[encoding](text)), format), text).toEqual(square);
    });
    fc.assert(law, { seed: 6, numRuns: 150 });
  });

  test("several cases read in order, with their answers", () => {
    const headings = fc.constantFrom("", "\n", "Case N:\n", "#N\n", "N)\n", "Sample Input N\n", "=====\n");
    const answers = fc.constantFrom(
      "",
      "=> A\n",
      "A\n",
      "Output: A\n",
      "답 : A\n",
      "예제 출력 1 복사\nA\n",
      "expected = A\n",
    );
    const law = fc.property(
      fc.array(squares(perCell), { minLength: 1, maxLength: 4 }),
      headings,
      answers,
      fc.boolean(),
      (all, heading, answer, isCounted) => {
        const texts = all.map((square) => writeSquare(square, format));
        const body = texts
          .map((text, index) => heading.replace("N", index + 1) + text + answer.replace("A", 32 + index))
          .join("");
        const text = (isCounted ? `${all.length}\n` : "") + body;
        expect(splitSquares(text, format), text).toMatchObject(
          texts.map((one, index) => ({ text: one, ...(answer && { answer: 32 + index }) })),
        );
      },
    );
    fc.assert(law, { seed: 7, numRuns: 400 });
  });
});

test.each([
  ["3\n2 2 2\n4 4\n8 8 8", "line 3: expected 3 numbers in row 2 of 3, found 2 numbers"],
  ["2\n2 2\n4 6", "line 3: expected a power of two, found 6"],
  ["2\n2 2\n4 O", 'line 3: expected 2 numbers in row 2 of 2, found "O"'],
  ["2\n2 2\nnote\n4 4", "line 3"],
  ["2\n2 2\n4 2.5", "found 2.5"],
  ["2\n2 2\n4 9007199254740993", "line 3"],
  ["65\n2 2", "line 1: expected a size from 1 to 64, found 65"],
  ["3\n2 2 2\n4 4 4", "line 4: expected 3 numbers in row 3 of 3, found the end of the input"],
  ["4\n2 2 2 2\n2 2 2 2\n2 2 2 2\n2 2 2 2\n2 2 2 2", "line 6"],
  ["2 2 2 2\n2 2 2 2\n2 2 2 2", "row 4 of 4"],
  ["2\n2 2\n4 4\n3\n2 2 2\n4 4\n8 8 8", "line 6"],
  ["3\n2\n2 2\n4 4\n2\n2 2\n4 4", "line 1: expected 3 cases, as this line says, found 2"],
  ["2,2,2,\n4,4,\n8,8,8,", "line 2"],
  ["2\n2 2\n4 4\n4\n2 2 2 2", "row 2 of 4"],
  ["2\n2 2\n4 4\n2 2\n4 4", "line 4: expected the end of the 2 × 2 board"],
  ["[[2,2],[4,4]]\n[[2,null],[null,null]]", "line 2"],
  ["1 2\n1 4", "could be the first row of a 2 × 2 board, or a size and then a whole board"],
  ["=> 4\n1\n2", "line 1: expected a board, found an answer"],
  ["2\n2 2\n4 \x1b[2J", String.raw`"\u{1b}"`],
  ["", "expected a board"],
])("%j is refused", (text, message) => {
  expect(() => splitSquares(text, SIZED)).toThrow(message);
});

test("the legacy Korean encoding is read", () => {
  expect(splitSquares(decodeText(Buffer.from("310a320ab4e43a2032", "hex")), SIZED)).toEqual([
    { text: "1\n2\n", line: 1, answer: 2 },
  ]);
});

test("the poster's own output is not the stated answer", () => {
  expect(splitSquares("1\n2\nMy output: 4\nAnswer: 2", SIZED)[0].answer).toBe(2);
});

test("input past the limit is refused", () => {
  expect(() => checkInputSize(64 * 2 ** 20 + 1)).toThrow("at most 64 MB");
});

test("numbers of any layout are read one by one", () => {
  const input = readNumbers("Items\n```\n2, 1.5\n// -3\n```\nthe end");
  expect([input.integer("a"), input.number("b"), input.done]).toEqual([2, 1.5, false]);
  expect(() => input.integer("a weight", { min: 1 })).toThrow(
    "line 4: expected a weight (a whole number, 1 or more), found -3",
  );
  expect(() => input.end()).toThrow("line 4: expected the end of the input");
  expect([input.integer("c"), input.done]).toEqual([-3, true]);
  expect(() => input.number("d")).toThrow("found the end of the input");
});

test("any bytes give cases or a printable InputError", () => {
  const pieces = fc.array(
    fc.constantFrom(..."01248 \n\n\t,;[]{}()/#>:=-.xAo\x1b답", "=> ", "Output", "2\n2 2\n", "oooAAo\n"),
    { maxLength: 40, size: "max" },
  );
  const readers = [SIZED, PAIRS, LINES].map((format) => (text) => splitSquares(text, format));
  const law = fc.property(
    fc.oneof(
      fc.uint8Array(),
      pieces.map((list) => Buffer.from(list.join(""))),
    ),
    (bytes) => {
      for (const read of [
        ...readers,
        (text) => splitLetters(text, { size: 6 }),
        (text) => [readNumbers(text).number("n")],
      ]) {
        try {
          expect(read(decodeText(bytes)).length).toBeGreaterThan(0);
        } catch (error) {
          if (!isInputError(error)) throw error;
          expect(error.message).toMatch(/^line \d+: \P{Cc}+$/u);
        }
      }
    },
  );
  fc.assert(law, { seed: 8, numRuns: 6000 });
});
