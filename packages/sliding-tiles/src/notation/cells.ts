import { findBadTile } from "../format.ts";

const BLANK = /^(?:[xX.]|_+)$/;
const DECIMAL = /^\d+(?:\.0+)?$/;
const HEXADECIMAL = /^(?:0x[\da-f]{1,2}|0?[a-f])$/i;

export function isDecimal(word: string): boolean {
  return DECIMAL.test(word);
}

/** Whether a word could stand for one tile, or for the blank. */
export function isCell(word: string): boolean {
  return DECIMAL.test(word) || BLANK.test(word) || HEXADECIMAL.test(word);
}

/** One hexadecimal tile makes them all so: `10` is then sixteen. */
export function valuesOf(cells: readonly string[]): number[] {
  const radix = cells.some((cell) => HEXADECIMAL.test(cell)) ? 16 : 10;
  return cells.map((cell) =>
    BLANK.test(cell) ? 0 : isCell(cell) ? Number.parseInt(cell, radix) : Number.NaN,
  );
}

/** The tiles that cells spell, if they are each tile of a board once. */
export function readTiles(cells: readonly string[]): number[] | undefined {
  const tiles = valuesOf(cells);
  return findBadTile(tiles) ? undefined : tiles;
}
