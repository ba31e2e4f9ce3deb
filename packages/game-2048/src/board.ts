import { rowsOf } from "@grid/puzzle";
import { linesOf, MOVES, rowsFrom } from "./slide.ts";

/** A position, packed into bytes. Read it with {@link tilesOf}. */
export type Board = Uint8Array;

// A tile's *level* is 0 for an empty cell, and otherwise 1 + its exponent.
//
//   [ size | last move | useful moves | top level | unused: 12 ]
//   [ how many tiles have each level: 48 × 16 bits ]
//   [ levels, line by line; zeros up to a multiple of 16 bytes ]
//
// Lines are stored as the last move left them, starting at the edge that it slid towards. So every move is
// a move towards the start of the lines, and needs at most one transposition.
const SIZE = 0;
const LAST_MOVE = 1;
export const USEFUL_MOVES = 2;
export const TOP = 3;
const COUNTS = 16;
const CELLS = 112;

/** The value of a tile, by its level. */
export const TILES: readonly number[] = Array.from({ length: 48 }, (_, level) =>
  level === 0 ? 0 : 2 ** (level - 1),
);

/** `usefulMoves` has a bit for each direction. */
export function packBoard(
  rows: readonly (readonly number[])[],
  direction: number,
  usefulMoves: number,
): Board {
  const size = rows.length;
  const board = new Uint8Array(CELLS + 16 * Math.ceil((size * size) / 16));
  const counts = new DataView(board.buffer, COUNTS);
  board.set([size, direction, usefulMoves]);
  let at = CELLS;
  for (const line of linesOf(rows, MOVES[direction])) {
    for (const tile of line) {
      const level = TILES.indexOf(tile);
      board[at++] = level;
      board[TOP] = Math.max(board[TOP], level);
      if (level > 0) counts.setUint16(2 * level, counts.getUint16(2 * level, true) + 1, true);
    }
  }
  return board;
}

/** The tiles of a position, row by row, with 0 for an empty cell. */
export function tilesOf(board: Board): number[][] {
  const size = board[SIZE];
  const tiles = Array.from(board.subarray(CELLS, CELLS + size * size), (level) => TILES[level]);
  return rowsFrom(rowsOf(tiles, size), MOVES[board[LAST_MOVE]]);
}
