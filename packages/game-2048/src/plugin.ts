import { definePuzzle, type Puzzle, readSquare, rowsOf, splitSquares } from "@grid/puzzle";
import { type Board, tilesOf } from "./board.ts";
import { FORMAT, OPTIONS } from "./format.ts";
import { type Game2048Options, game2048 } from "./problem.ts";
import { generate, shrink } from "./random-cases.ts";
import { MOVES, type Move } from "./slide.ts";

/** 2048 as a plug-in. */
export const plugin: Puzzle<Board, Move, Required<Game2048Options>> = definePuzzle({
  name: "2048",
  description: "The largest tile after at most K moves (Baekjoon 12100 and 12094).",
  version: "1",
  options: OPTIONS,
  parse(text, options) {
    const { size, numbers } = readSquare(text, FORMAT);
    return game2048(rowsOf(numbers, size), options);
  },
  split: (text) => splitSquares(text, FORMAT),
  draw: (board) => ({
    rows: tilesOf(board).map((row) =>
      row.map((tile) => (tile ? { text: String(tile), colour: Math.log2(tile) } : { text: "" })),
    ),
  }),
  readAction: (name) => MOVES.find((move) => move === name.toLowerCase() || move[0] === name.toLowerCase()),
  examples: [
    { name: "Reach 128", input: "4\n16 4 32 16\n16 8 8 8\n32 4 8 4\n16 4 0 16\n", score: 128 },
    { name: "Three rows", input: "3\n2 2 2\n4 4 4\n8 8 8\n", score: 16 },
    { name: "Every move counts", input: "3\n4 16 2\n8 4 2\n8 16 16\n", score: 64 },
  ],
  generate: (random, { moves }) => generate(random, moves),
  shrink,
});
