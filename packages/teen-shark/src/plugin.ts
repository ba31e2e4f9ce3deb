import {
  type Cell,
  definePuzzle,
  type Panel,
  type Puzzle,
  readSquare,
  rowsOf,
  splitSquares,
} from "@grid/puzzle";
import { FORMAT } from "./format.ts";
import { teenShark } from "./problem.ts";
import { generate, shrink } from "./random-cases.ts";
import { cellCount, cellsOf, type Sea, type Swimmer } from "./sea.ts";

const ARROWS = " ↑↖←↙↓↘→↗";

function drawCell(swimmer: Swimmer | undefined): Cell {
  if (!swimmer) return { text: "" };
  const arrow = ARROWS[swimmer.direction];
  return swimmer.fish === 0
    ? { text: `S${arrow}`, colour: 0 }
    : { text: `${swimmer.fish}${arrow}`, colour: 5 };
}

function drawPanel(sea: Sea, when: "fed" | "moved", caption: string): Panel {
  return { caption, rows: rowsOf(cellsOf(sea, when).map(drawCell), Math.sqrt(cellCount(sea))) };
}

/** The plug-in's options. */
export interface TeenSharkFlags {
  /** The side of a random case. */
  readonly size: number;
}

/** Teen Shark as a plug-in. */
export const plugin: Puzzle<Sea, number, TeenSharkFlags> = definePuzzle({
  name: "teen-shark",
  description: "The greatest sum of fish that the shark can eat (Baekjoon 19236).",
  version: "1",
  options: { size: { description: "the side of a random case", default: 4, min: 2, max: 16, integer: true } },
  parse(text) {
    const { size, numbers } = readSquare(text, FORMAT);
    return teenShark(rowsOf(numbers, 2 * size));
  },
  split: (text) => splitSquares(text, FORMAT),
  draw: (sea) => [
    drawPanel(sea, "fed", "the shark has eaten"),
    drawPanel(sea, "moved", "the fish have moved"),
  ],
  examples: [
    {
      name: "The sample",
      input: "7 6 2 3 15 6 9 8\n3 1 1 8 14 7 10 1\n6 1 13 6 4 3 11 4\n16 1 8 7 5 2 12 2\n",
      score: 33,
    },
  ],
  generate: (random, { size }) => generate(random, size),
  shrink,
});
