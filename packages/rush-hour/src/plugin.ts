import { type Cell, definePuzzle, type Puzzle, rowsOf, splitLetters } from "@grid/puzzle";
import { FORMAT, RED_CAR, SIZE, WALL } from "./format.ts";
import { rushHour, type Traffic } from "./problem.ts";
import { generate, shrink } from "./random-cases.ts";

function drawCell(mark: string): Cell {
  if (mark === "." || mark === WALL) return { text: mark === WALL ? WALL : "" };
  return { text: mark, colour: mark === RED_CAR ? 0 : 1 + (mark.charCodeAt(0) % 11) };
}

/** Rush Hour as a plug-in. */
export const plugin: Puzzle<Traffic, string, Record<never, never>> = definePuzzle({
  name: "rush-hour",
  description: "The fewest moves that bring the red car to the exit.",
  version: "1",
  parse: (text) => rushHour(text),
  split: (text) => splitLetters(text, FORMAT),
  draw: (traffic) => ({ rows: rowsOf([...traffic.board()].map(drawCell), SIZE) }),
  examples: [
    { name: "A small jam", input: "..B...\n..B..C\nAAB..C\n...DDC\n.EE...\n......\n" },
    { name: "A long jam", input: "BBC.DD\nE.C.F.\nEAA.FG\nEHHH.G\n..IJJG\nKKILL.\n" },
  ],
  generate,
  shrink,
});
