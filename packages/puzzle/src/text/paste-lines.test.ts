import { expect, test } from "vitest";
import { splitLetters, splitSquares } from "../index.ts";

const SIZED = { minSize: 1, maxSize: 64, sizeFirst: true };
const BOARD = "2\n2 4\n8 0\n";

test.each([
  'String s = "2\\n" +\n  "2 4\\n" + // top\n  "8 0";',
  'const s = "2\\n"\n  + "2 4\\n"\n  + "8 0\\n";',
  "s = '2\\n' + '2 4\\n' + '8 0'",
  's = "2\\n" \\\n  "2 4\\n" \\\n  "8 0"',
  's = "2\\n";\ns += "2 4\\n";\ns += "8 0\\n";',
])("the joined strings %j are one board", (text) => {
  expect(splitSquares(text, SIZED)).toEqual([{ text: BOARD, line: 1 }]);
});

test.each([
  [`Sample Input 1\nCopy\n${BOARD}Sample Output 1\nCopy\n16`, [16]],
  [`예제 입력 1\n복사\n${BOARD}예제 출력 1\n\n복사\n16`, [16]],
  [`${BOARD}Output:\nCopy code\n16`, [16]],
  [`2\n${BOARD}${BOARD}Output\n#1 16\n#2 32`, [16, 32]],
  [`2\n${BOARD}${BOARD}Output\nCase #1: 16\nCase #2: 32`, [16, 32]],
  [`${BOARD}#1 16\n${BOARD}#2 32`, [16, 32]],
])("%j states its answers", (text, answers) => {
  expect(splitSquares(text, SIZED)).toMatchObject(answers.map((answer) => ({ text: BOARD, answer })));
});

test("rows behind hashes are no numbered answers", () => {
  expect(splitSquares("#2\n#1 2\n#2 4", SIZED)).toEqual([{ text: "2\n1 2\n2 4\n", line: 1 }]);
});

test("boards of letters take the same dressing", () => {
  expect(splitLetters('"AA." +\n"..B" +\n"..B"\nOutput 1\nCopy\n#1 4', { size: 3 })).toEqual([
    { text: "AA...B..B\n", line: 1, answer: 4 },
  ]);
});

test.each([
  "# Exported: 2021-05-28",
  "Exported: 2021-05-28T14:02:11.250+09:00",
  "// Saved at: 14:02",
  "Date: 28/05/2021",
  "Date: 28 May 2021",
  "Created: May 28, 2021 2:02 PM",
  "Exported,28.05.2021,",
  "# 2021-05-28",
])("%j is a heading", (stamp) => {
  expect(splitSquares(`${stamp}\n${BOARD}${stamp}`, SIZED)).toEqual([{ text: BOARD, line: 2 }]);
});

test("a date among the cells of a row is damage", () => {
  expect(() => splitSquares("2021-05-28,4\n8,0", SIZED)).toThrow(/^line 1/);
});

test.each([
  ["NaN,4,2\n2,2,2\n4,4,4", /^line 1: .*found "NaN"/],
  ["null,4\n2,2", /^line 1: .*found "null"/],
  ["2,None,None\n2,2,2\n4,4,4", /^line 1: .*found "None"/],
  ["2 2\n4 4\n\nNaN 2 2 2", /^line 4: .*found "NaN"/],
  ["Title\ntwo 4 2\n2 2 2\n4 4 4", /^line 2: expected 3 numbers in row 1 of 3, found "two"/],
  ["Case 1\n2 2 2\n4 4 4", /^line 4: expected 3 numbers in row 3/],
])("the fault of %j is found in its own line", (text, message) => {
  expect(() => splitSquares(text, SIZED)).toThrow(message);
});

test("a heading as wide as a row stays one above a whole board", () => {
  expect(splitSquares("Board 7\n2 4\n8 0", SIZED)).toEqual([{ text: BOARD, line: 2 }]);
});
