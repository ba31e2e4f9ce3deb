import { cellDistance } from "./patterns/board-masks.ts";

/** Each move is one swap, and one step of the blank. So on a solvable board the two have the same parity. */
export function isSolvable(tiles: readonly number[], columns: number): boolean {
  const inversions = tiles.reduce(
    (sum, tile, cell) => sum + tiles.slice(cell).filter((later) => later < tile).length,
    0,
  );
  return (inversions + cellDistance(columns, 0, tiles.indexOf(0))) % 2 === 0;
}
