import { type Board, packBoard, tilesOf, USEFUL_MOVES } from "./board.ts";
import { largestPossible } from "./bound.ts";
import { MOVES, slide } from "./slide.ts";
import { MOVES_BY_MASK, usefulMoves } from "./useful-moves.ts";

/** The three things that a search does with a board. */
export interface Mover {
  move(board: Board, direction: number, spare?: Board): Board;
  key(board: Board): Uint8Array;
  bound(board: Board, movesLeft: number): number;
}

/** The reference that the kernel is tested against, and the fallback where SIMD is missing. */
export const plainMover: Mover = {
  move(board, direction) {
    const rows = tilesOf(board);
    return packBoard(slide(rows, MOVES[direction]), direction, usefulMoves(rows, direction));
  },
  key: (board) => board,
  bound: (board, movesLeft) => largestPossible(tilesOf(board), MOVES_BY_MASK[board[USEFUL_MOVES]], movesLeft),
};
