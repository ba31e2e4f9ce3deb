import { type BadNumber, type OptionSpecs, rowsOf, type SquareFormat } from "@grid/puzzle";
import type { Goal } from "./position.ts";

/** The estimate of the moves left. `"auto"` builds pattern databases only for a board that needs them. */
export type Heuristic = "auto" | "manhattan" | "patterns" | "large-patterns";

/** A board of any shape. */
export interface Board {
  readonly columns: number;
  /** Row by row, with 0 for the blank. */
  readonly tiles: readonly number[];
}

export const MOST_CELLS = 25;
export const SHAPES = `a board of 2 or more rows and columns, and at most ${MOST_CELLS} cells`;

export function isSquare({ columns, tiles }: Board): boolean {
  return tiles.length === columns * columns;
}

export function shapeOf({ columns, tiles }: Board): string {
  return `${tiles.length / columns} × ${columns}`;
}

/** The first tile that keeps these from being 0 to N − 1, once each. */
export function findBadTile(tiles: readonly number[]): BadNumber | undefined {
  for (const [index, tile] of tiles.entries()) {
    const isTile = Number.isInteger(tile) && tile >= 0 && tile < tiles.length;
    if (!isTile) return { index, expected: `a tile from 0 to ${tiles.length - 1}` };
    if (tiles.indexOf(tile) < index) return { index, expected: "a tile that is not on the board already" };
  }
  return undefined;
}

/** A board in the exact format. */
export function writeBoard({ columns, tiles }: Board): string {
  return rowsOf(tiles, columns)
    .map((row) => `${row.join(" ")}\n`)
    .join("");
}

export const FORMAT: SquareFormat = {
  minSize: 2,
  maxSize: 5,
  boardPerLine: true,
  check: ({ numbers }) => findBadTile(numbers),
};

export const OPTIONS: OptionSpecs<{ goal: Goal; heuristic: Heuristic }> = {
  goal: {
    description: 'where the blank belongs, or all tiles, as in "1 2 3 8 0 4 7 6 5"',
    default: "blank-first",
    placeholder: "blank-first|blank-last|TILES",
  },
  heuristic: {
    description: "the estimate of the moves left",
    default: "auto",
    choices: ["auto", "manhattan", "patterns", "large-patterns"],
  },
};
