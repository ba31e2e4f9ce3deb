import {
  LEFT_CELLS,
  LEFT_FLOOR,
  leftOf,
  leftThreats,
  RIGHT_CELLS,
  RIGHT_FLOOR,
  rightOf,
  rightThreats,
} from "./bitboard.ts";
import type { Board } from "./board.ts";
import { bestAgainstFollowUp } from "./follow-up.ts";

/** Records what is worth playing, and the range of the score for the side to move. */
function conclude(board: Board, left: number, right: number, worst: number, best: number): void {
  board.worthLeft = left;
  board.worthRight = right;
  board.least = board.side > 0 ? worst : 0 - best;
  board.most = board.side > 0 ? best : 0 - worst;
}

/** Looks two moves ahead, in a position that nobody has won. */
function assess(board: Board): void {
  const { empty, dangerLeft, dangerRight } = board;
  let left = (board.takenLeft + LEFT_FLOOR) & LEFT_CELLS;
  let right = (board.takenRight + RIGHT_FLOOR) & RIGHT_CELLS;
  let worst = 0 - (empty >> 1);
  let best = worst;
  if (((left & board.winsLeft) | (right & board.winsRight)) !== 0) {
    left &= board.winsLeft;
    right &= board.winsRight;
    worst = best = (empty + 1) >> 1;
  } else {
    let hasTwoToBlock = false;
    if (((left & dangerLeft) | (right & dangerRight)) !== 0) {
      left &= dangerLeft;
      right &= dangerRight;
      hasTwoToBlock = (left !== 0 && right !== 0) || ((left & (left - 1)) | (right & (right - 1))) !== 0;
    }
    const safeLeft = left & ~(dangerLeft >> 1);
    const safeRight = right & ~(dangerRight >> 1);
    if (!hasTwoToBlock && (safeLeft | safeRight) !== 0) {
      left = safeLeft;
      right = safeRight;
      worst = Math.min(0, worst + 1);
      best = bestAgainstFollowUp(board, (empty - 1) >> 1);
    }
  }
  conclude(board, left, right, worst, best);
}

/** Writes the position after a legal move into `next`. */
export function drop(board: Board, column: number, next: Board): Board {
  const stoneLeft = (board.takenLeft + LEFT_FLOOR) & leftOf(column);
  const stoneRight = (board.takenRight + RIGHT_FLOOR) & rightOf(column);
  const takenLeft = board.takenLeft | stoneLeft;
  const takenRight = board.takenRight | stoneRight;
  const moverLeft = board.ownLeft | stoneLeft;
  const moverRight = board.ownRight | stoneRight;
  const hasWon = ((stoneLeft & board.winsLeft) | (stoneRight & board.winsRight)) !== 0;
  next.side = -board.side;
  next.empty = board.empty - 1;
  next.takenLeft = takenLeft;
  next.takenRight = takenRight;
  next.ownLeft = takenLeft ^ moverLeft;
  next.ownRight = takenRight ^ moverRight;
  next.winsLeft = board.dangerLeft & ~takenLeft;
  next.winsRight = board.dangerRight & ~takenRight;
  next.dangerLeft = leftThreats(moverLeft, moverRight) & ~takenLeft;
  next.dangerRight = rightThreats(moverLeft, moverRight) & ~takenRight;
  if (hasWon) {
    const loss = -1 - (next.empty >> 1);
    conclude(next, 0, 0, loss, loss);
  } else assess(next);
  return next;
}
