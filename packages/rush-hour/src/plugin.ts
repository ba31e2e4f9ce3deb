import { type Cell, definePuzzle, type Puzzle, rowsOf } from "@grid/puzzle";
import { RED_CAR, SIZE, WALL } from "./format.ts";
import { rushHour, type Traffic } from "./problem.ts";
import { generate, shrink } from "./random-cases.ts";
import { splitBoards } from "./read-boards.ts";

function drawCell(mark: string, red: string): Cell {
  if (mark === "." || mark === WALL) return { text: mark === WALL ? WALL : "" };
  return { text: mark, colour: mark === red ? 0 : 1 + (mark.charCodeAt(0) % 11) };
}

/** The plug-in's options. */
export type RushHourFlags = {
  /** The letter of the red car. Default: found from the board. */
  readonly red?: string;
};

/** Rush Hour as a plug-in. */
export const plugin: Puzzle<Traffic, string, RushHourFlags> = definePuzzle<Traffic, string, RushHourFlags>({
  name: "rush-hour",
  description: "The fewest moves that bring the red car to the exit.",
  version: "1",
  options: {
    red: {
      description: "the letter of the red car, if it is not the A, X, R or r in the third row",
      default: RED_CAR,
      optional: true,
      placeholder: "LETTER",
    },
  },
  parse: (text, options, host) => rushHour(text, { red: options?.red, note: (doubt) => host?.note?.(doubt) }),
  split: splitBoards,
  draw: (traffic) => ({
    rows: rowsOf(
      [...traffic.board()].map((mark) => drawCell(mark, traffic.red ?? RED_CAR)),
      SIZE,
    ),
  }),
  examples: [
    { name: "A small jam", input: "..B...\n..B..C\nAAB..C\n...DDC\n.EE...\n......\n", score: 4 },
    { name: "A long jam", input: "III..F\nJJD..F\nAAD..C\n..B..C\nE.BHGG\nE..H..\n", score: 21 },
  ],
  generate: (random, options) => generate(random, options?.red),
  shrink,
});
