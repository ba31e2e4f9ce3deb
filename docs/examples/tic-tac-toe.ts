import { defineGame } from "@grid/play";
import { defineGamePlugin, InputError } from "@grid/puzzle";

const CELLS = [0, 1, 2, 3, 4, 5, 6, 7, 8];
const LINES = ["012", "345", "678", "036", "147", "258", "048", "246"].map((line) => [...line].map(Number));

const hasLine = (board: string, mark: string) => LINES.some((line) => line.every((at) => board[at] === mark));
const value = (board: string) => Number(hasLine(board, "x")) - Number(hasLine(board, "o"));
const freeCells = (board: string) => (value(board) === 0 ? CELLS.filter((at) => board[at] === ".") : []);
const markToMove = (board: string) => (board.replaceAll(".", "").length % 2 === 0 ? "x" : "o");
const play = (board: string, at: number) => board.slice(0, at) + markToMove(board) + board.slice(at + 1);

function readBoard(text: string): string {
  let board = ".........";
  for (const [index, line] of text.split("\n").entries()) {
    for (const found of line.replace(/[\s,]/g, "")) {
      const free = freeCells(board).map((at) => `${at + 1}`);
      const expected = free.length > 0 ? `a free cell (${free.join(" ")})` : "no move after the end";
      if (!free.includes(found)) throw new InputError({ line: index + 1, expected, found: `"${found}"` });
      board = play(board, Number(found) - 1);
    }
  }
  return board;
}

export default defineGamePlugin({
  name: "tic-tac-toe",
  description: "Make three in a row. Input: the moves so far, as cells 1 to 9. A win for x scores 1.",

  parse: (text) =>
    defineGame({
      initial: readBoard(text),
      turn: (board) => (markToMove(board) === "x" ? "max" : "min"),
      actions: freeCells,
      apply: play,
      value,
      key: (board) => board,
      alwaysEnds: true,
    }),

  nameAction: (at) => `${at + 1}`,
  draw: (board) => ({
    rows: LINES.slice(0, 3).map((row) =>
      row.map((at) =>
        board[at] === "." ? { text: `${at + 1}` } : { text: board[at], colour: board[at] === "x" ? 1 : 2 },
      ),
    ),
  }),
  examples: [
    { name: "An edge loses to the centre", input: "5 2\n", score: 1 },
    { name: "o has a fork", input: "2 5 8 1\n", score: -1 },
    { name: "A corner holds", input: "5 1\n", score: 0 },
  ],
});
