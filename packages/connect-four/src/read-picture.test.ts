import { seededRandom } from "@grid/puzzle";
import { expect, test } from "vitest";
import plugin, { connectFour, stoneAt } from "./index.ts";

const COLUMNS = [1, 2, 3, 4, 5, 6, 7];
const cellsOf = (board, marks) =>
  [6, 5, 4, 3, 2, 1].map((row) => COLUMNS.map((column) => marks[stoneAt(board, column, row)]));
const framed = (cells) => `| ${cells.join(" | ")} |`;
const RULE = "+---".repeat(7).concat("+");
/** The lowest rows of a picture, with empty ones above and a footer below. */
const picture = (...rows) => [...Array(6 - rows.length).fill("......."), ...rows, "1234567\n"].join("\n");
const stonesOf = (text) => cellsOf(plugin.parse(text, {}).initial, ".XO");

const STYLES = {
  "as --show draws it": [
    ".XO",
    (rows) => ["move 3, max: 6", ...[...rows, COLUMNS].map((row) => row.join(" "))],
  ],
  "packed, below its numbers": [".xo", (rows) => [COLUMNS, ...rows].map((row) => row.join(""))],
  "bars and spaces": [
    " XO",
    (rows) => [RULE, ...rows.flatMap((row) => [framed(row), RULE]), framed(COLUMNS)],
  ],
  "a frame": ["_XO", (rows) => [...rows.map((row) => `|${row.join("")}|`), "+-------+", " 1234567"]],
  dashes: ["-XO", (rows) => ["-------", ...rows.map((row) => row.join("")), "-------"]],
  digits: ["012", (rows) => rows.map((row) => row.join(""))],
  "an array": ["012", (rows) => ["```", ...rows.map((row) => `[${row.join(", ")}],`), "```"]],
  "a spreadsheet": [["", "X", "O"], (rows) => [[..."ABCDEFG"], ...rows].map((row) => row.join(","))],
  colours: [".RY", (rows, mover) => [`${mover} to move`, ...rows.map((row) => row.join(" "))]],
  emoji: [
    [..."⚪🔴🟡"],
    (rows, mover) => [
      ...rows.map((row) => row.join("")),
      COLUMNS.map((n) => `${n}\ufe0f\u20e3`).join(""),
      `Turn: ${mover}`,
    ],
  ],
  "O first": [".OX", (rows, mover) => [...rows.map((row) => row.join("")), "", `${mover}'s turn`]],
};

test.each(Object.keys(STYLES))("every position of a game is read back: %s", (style) => {
  const [marks, write] = STYLES[style];
  const random = seededRandom(4);
  const game = connectFour();
  for (let round = 0; round < 15; round++) {
    for (let board = game.initial, made = 1; game.actions(board).length > 0; made++) {
      // Sound moves make long games, which fill columns.
      board = game.apply(board, random.pick([...(round % 2 ? game.actions(board) : game.candidates(board))]));
      const text = write(cellsOf(board, marks), marks[1 + (made % 2)]).join("\r\n");
      // A full board in packed digits is six lines of moves.
      if (style === "digits" && board.empty === 0) continue;
      expect(() => stonesOf(text), text).not.toThrow();
      expect(stonesOf(text), text).toEqual(cellsOf(board, ".XO"));
    }
  }
});

test.each(["test", "id:", "-------"])("1234567 below %j is moves", (heading) =>
  expect(plugin.split(`${heading}\n1234567`)).toEqual([{ text: "1234567\n", line: 2 }]),
);

test("pictures, moves and scores may be mixed", () => {
  const text = `Set 1\n${picture("...Y...", "...R...")}=> -1\n1212121\n\nEmpty\n${picture()}1234567`;
  expect(plugin.split(text)).toEqual([
    { text: "44\n", line: 2, answer: -1 },
    { text: "1212121\n", line: 10 },
    { text: "", line: 13 },
    { text: "1234567\n", line: 20 },
  ]);
});

test.each([
  "Edge",
  "columns",
  "a,b",
  "Example\n-------",
  ".......",
  "=======\nOpening\n=======",
  "X to move",
])("%j is a heading above moves", (heading) =>
  expect(plugin.split(`${heading}\n1212121`)).toMatchObject([{ text: "1212121\n" }]),
);

test.each([
  [picture("X......", ".O....."), 'line 5: expected no stone above an empty cell, found "X" in column 1'],
  [picture("XXX...O"), 'found 3 of "X" and 1 of "O"'],
  [picture("XO..Z.."), 'line 6: expected "X", "O" or an empty cell, found "Z" in column 5'],
  [picture("X......", "O......"), 'if O began, add the line "O to move"'],
  [picture("OOO....", "XXXX..O"), "line 1: expected a picture that a game reaches"],
  [picture("OOOO...", "XXXX..X"), "line 1: expected a picture that a game reaches"],
  [picture("O......", "O......", "X......", "X......"), "line 1: expected a picture that a game reaches"],
  [picture("RY....."), 'add the line "R to move" or "Y to move"'],
  [`X to move\n${picture("X......")}`, "line 1: expected the mark of a side that can be to move"],
  [picture("..OO..", "..XX..."), 'line 5: expected 7 cells in row 5 of the picture, found "..OO.."'],
  [picture("X......").slice(8), "line 1: expected a picture with 6 rows of 7 cells, found 5"],
  [`.......\n${picture("X......")}`, "found 7 such rows"],
  ["......\n..OO..\n..XX..\n123456", "line 1: expected a row of a picture"],
  ["  OO\n  XX\n1234567", "line 1: expected a row of a picture"],
  [`${picture("X......")}=> 99`, "line 8: expected a score"],
  ...["ddcc", "DDCC", "Ddcc", "d d c c", "d4 c1", "d"].map((moves) => [`${moves}\n4433`, "line 1"]),
])("%j is refused", (text, message) => expect(() => plugin.split(text)).toThrow(message));
