import type { Move } from "@grid/game-2048/play";

const PLACES = [0, 1, 2, 3];

export interface Cell {
  readonly row: number;
  readonly column: number;
}

export const CELLS: readonly Cell[] = PLACES.flatMap((row) => PLACES.map((column) => ({ row, column })));

/** A tile to draw. One that has no `from` appears where it is, over any that slid there to merge. */
export interface Tile extends Cell {
  readonly value: number;
  readonly from?: Cell;
}

type Rows = readonly (readonly number[])[];

/** The cells of each line, from the wall that the tiles slide towards. */
function linesOf(move: Move): Cell[][] {
  const places = move === "left" || move === "up" ? PLACES : PLACES.toReversed();
  const isAcross = move === "left" || move === "right";
  return PLACES.map((line) =>
    places.map((place) => (isAcross ? { row: line, column: place } : { row: place, column: line })),
  );
}

export function tilesAtRest(rows: Rows): Tile[] {
  return rows.flatMap((values, row) =>
    values.flatMap((value, column) => (value ? { row, column, value } : [])),
  );
}

/** Follows each tile through a move. The board after it, before the new tile, tells which ones merged. */
export function tilesInMotion(before: Rows, move: Move, after: Rows): Tile[] {
  return linesOf(move).flatMap((line) => {
    const queue = line.filter(({ row, column }) => before[row][column] > 0);
    return line.flatMap((cell): Tile[] => {
      const value = after[cell.row][cell.column];
      if (value === 0) return [];
      const isMerge = before[queue[0].row][queue[0].column] < value;
      if (!isMerge) return [{ ...cell, value, from: queue.shift() }];
      return [...queue.splice(0, 2).map((from) => ({ ...cell, value: value / 2, from })), { ...cell, value }];
    });
  });
}
