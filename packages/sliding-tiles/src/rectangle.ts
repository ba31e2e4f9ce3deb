import { InputError } from "@grid/puzzle";
import type { Problem } from "@grid/search";
import { type Board, findBadTile, MOST_CELLS, SHAPES } from "./format.ts";
import { distanceTo } from "./goals.ts";
import { offsetsByCell } from "./layout.ts";
import { linearConflicts } from "./linear-conflicts.ts";
import { cellDistance } from "./patterns/board-masks.ts";
import { Rectangle } from "./position.ts";

/** Checks rows of equal length, and throws an `InputError` that names the row at fault. */
export function checkRectangle(rows: readonly (readonly number[])[]): Board {
  const columns = rows[0].length;
  if (rows.length < 2 || !(columns >= 2) || rows.length * columns > MOST_CELLS)
    throw new InputError({ expected: SHAPES, found: `${rows.length} × ${columns}` });
  const tiles = rows.flatMap((row) => Array.from(row));
  const bad = findBadTile(tiles);
  if (!bad) return { columns, tiles };
  const expected = `${bad.expected} in row ${Math.floor(bad.index / columns) + 1}`;
  throw new InputError({ expected, found: String(tiles[bad.index]) });
}

/**
 * Its bound is the Manhattan distance with linear conflicts, since the pattern databases need a square
 * whose blank belongs in a corner.
 */
export function rectangleProblem(board: Board, goal: readonly number[]): Problem<Rectangle, number> {
  const { columns } = board;
  const cells = board.tiles.length;
  const distance = distanceTo(goal, board);
  const solvable = distance < Infinity;
  const offsets = offsetsByCell(columns, cells).map((list) => (solvable ? list : []));
  const homeOf = (tile: number): number => goal.indexOf(tile);
  const distances = Uint8Array.from({ length: cells * cells }, (_, at) =>
    at < cells ? 0 : cellDistance(columns, homeOf(Math.floor(at / cells)), at % cells),
  );
  const conflicts = linearConflicts(cells / columns, columns, homeOf);
  const initial = new Rectangle(columns, cells);
  initial.tiles.set(board.tiles);
  initial.blank = board.tiles.indexOf(0);
  initial.manhattan = distance;

  return {
    objective: "minimize",
    initial,
    actions: ({ blank }) => offsets[blank],
    apply({ tiles, blank, manhattan }, offset, next = new Rectangle(columns, cells)) {
      const from = blank + offset;
      const tile = tiles[from];
      next.tiles.set(tiles);
      next.tiles[blank] = tile;
      next.tiles[from] = 0;
      next.blank = from;
      next.manhattan = manhattan + distances[tile * cells + blank] - distances[tile * cells + from];
      return next;
    },
    isGoal: ({ manhattan }) => manhattan === 0,
    undoes: (offset, previous) => offset + previous === 0,
    key: ({ tiles }) => tiles,
    bound: ({ tiles, manhattan }) => manhattan + conflicts(tiles),
  };
}
