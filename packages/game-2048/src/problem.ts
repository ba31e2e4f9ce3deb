import { checkRows, resolveOptions } from "@grid/puzzle";
import type { Problem } from "@grid/search";
import { type Board, packBoard, TILES, TOP, USEFUL_MOVES } from "./board.ts";
import { FORMAT, OPTIONS } from "./format.ts";
import { type Mover, plainMover } from "./mover.ts";
import { simdMover } from "./simd-mover.ts";
import type { Move } from "./slide.ts";
import { ALL_MOVES, MOVES_BY_MASK } from "./useful-moves.ts";

/** Options of {@link game2048}. */
export interface Game2048Options {
  /** The most moves to make, from 0 to 1000. Default: 5. */
  readonly moves?: number;
}

function directionOf(move: Move): number {
  if (move === "left") return 0;
  if (move === "right") return 1;
  if (move === "up") return 2;
  if (move === "down") return 3;
  throw new RangeError(`a move must be left, right, up or down, but is ${String(move)}`);
}

export function problemWith(
  mover: Mover,
  rows: readonly (readonly number[])[],
  moves: number,
): Problem<Board, Move> {
  return {
    objective: "maximize",
    initial: packBoard(rows, 0, ALL_MOVES),
    maxDepth: moves,
    actions: (board) => MOVES_BY_MASK[board[USEFUL_MOVES]],
    apply: (board, move, spare) => mover.move(board, directionOf(move), spare),
    value: (board) => TILES[board[TOP]],
    key: mover.key,
    bound: mover.bound,
  };
}

/**
 * The largest tile that a board can show after some moves. `rows` is square, with a side of 1 to 64, and
 * holds 0 or powers of two up to 2^30. `actions` leaves out moves that no best plan needs, but `apply` takes
 * all four. With SIMD, `key` is a 128-bit fingerprint, in a buffer that the next call overwrites.
 */
export function game2048(
  rows: readonly (readonly number[])[],
  options: Game2048Options = {},
): Problem<Board, Move> {
  checkRows(rows, FORMAT);
  return problemWith(simdMover() ?? plainMover, rows, resolveOptions(OPTIONS, options).moves);
}
