import { MOST_CELLS } from "./format.ts";

/** For each length, the least home that an increasing run of that length ends in. */
const runEnds = new Uint8Array(MOST_CELLS);

/** Tiles at home in a line cannot pass each other in it: all but the longest run in order must step out. */
function mustLeave(tiles: Uint8Array, homes: Int8Array, start: number, step: number, length: number): number {
  let count = 0;
  let longest = 0;
  for (let cell = start; cell < start + step * length; cell += step) {
    const home = homes[tiles[cell]];
    if (home < 0) continue;
    let run = longest;
    while (run > 0 && runEnds[run - 1] > home) run--;
    runEnds[run] = home;
    if (run === longest) longest++;
    count++;
  }
  return count - longest;
}

/** Returns a count of the moves that linear conflicts add to a board's Manhattan distance. */
export function linearConflicts(
  rows: number,
  columns: number,
  homeOf: (tile: number) => number,
): (tiles: Uint8Array) => number {
  const homesIn = (isInLine: (home: number) => boolean): Int8Array =>
    Int8Array.from({ length: rows * columns }, (_, tile) =>
      tile > 0 && isInLine(homeOf(tile)) ? homeOf(tile) : -1,
    );
  const rowHomes = Array.from({ length: rows }, (_, row) =>
    homesIn((home) => Math.floor(home / columns) === row),
  );
  const columnHomes = Array.from({ length: columns }, (_, column) =>
    homesIn((home) => home % columns === column),
  );
  return (tiles) => {
    let leaving = 0;
    for (let row = 0; row < rows; row++)
      leaving += mustLeave(tiles, rowHomes[row], row * columns, 1, columns);
    for (let column = 0; column < columns; column++)
      leaving += mustLeave(tiles, columnHomes[column], column, columns, rows);
    return 2 * leaving;
  };
}
