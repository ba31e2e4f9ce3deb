import { cellDistance } from "./patterns/board-masks.ts";

/** Each move is one swap, and one step of the blank. So on a board that can reach the goal, the two have the same parity. */
export function isSolvable(tiles: readonly number[], goal: readonly number[], columns: number): boolean {
  const homes = tiles.map((tile) => goal.indexOf(tile));
  const inversions = homes.reduce(
    (sum, home, cell) => sum + homes.slice(cell).filter((later) => later < home).length,
    0,
  );
  return (inversions + cellDistance(columns, goal.indexOf(0), tiles.indexOf(0))) % 2 === 0;
}
