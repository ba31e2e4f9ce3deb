import {
  CELLS,
  COLUMNS,
  LEFT_CELLS,
  LEFT_FLOOR,
  leftOf,
  leftThreats,
  RIGHT_CELLS,
  RIGHT_FLOOR,
  ROWS,
  rightOf,
  rightThreats,
} from "./bitboard.ts";

/** A position of Connect Four. Its members are packed for speed and may change: read it with {@link stoneAt}. */
export class Board {
  /** 1 if the side to move is max, and -1 if it is min. */
  side = 1;
  /** How many cells are empty. */
  empty: number = CELLS;
  /** Every stone of columns 1 to 4. */
  takenLeft = 0;
  /** Every stone of columns 5 to 7. */
  takenRight = 0;
  /** The stones of the side to move. */
  ownLeft = 0;
  /** Their other half. */
  ownRight = 0;
  /** The empty cells where the side to move would make four. */
  winsLeft = 0;
  /** Their other half. */
  winsRight = 0;
  /** The empty cells where its opponent would. */
  dangerLeft = 0;
  /** Their other half. */
  dangerRight = 0;
  /** The cells that are worth playing next. There are none just when the game is over. */
  worthLeft: number = LEFT_FLOOR;
  /** Their other half. */
  worthRight: number = RIGHT_FLOOR;
  /** The least that max can score with best play. */
  least: number = -(CELLS - 2) >> 1;
  /** The most. */
  most: number = (CELLS - 1) >> 1;
}

export function isOver(board: Board): boolean {
  return (board.worthLeft | board.worthRight) === 0;
}

export function isFull(board: Board, column: number): boolean {
  return ((leftOf(column) & ~board.takenLeft) | (rightOf(column) & ~board.takenRight)) === 0;
}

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
      best = (empty - 1) >> 1;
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

/**
 * Whose stone is in a cell: 1 for the player who began the game, 2 for the other, and 0 for none.
 * Columns count 1 to 7 from the left, and rows 1 to 6 from the bottom. Any other cell is a `RangeError`.
 *
 * @example
 * ```ts
 * import { connectFour, stoneAt } from "@grid/connect-four";
 *
 * const { initial } = connectFour([4, 4]);
 * console.log([1, 2, 3].map((row) => stoneAt(initial, 4, row)).join());
 * // → 1,2,0
 * ```
 */
export function stoneAt(board: Board, column: number, row: number): 0 | 1 | 2 {
  if (!isColumn(column) || !(Number.isInteger(row) && row >= 1 && row <= ROWS))
    throw new RangeError(`expected a column from 1 to 7 and a row from 1 to 6; found ${column} and ${row}`);
  const left = leftOf(column) & (LEFT_FLOOR << (row - 1));
  const right = rightOf(column) & (RIGHT_FLOOR << (row - 1));
  if (((left & board.takenLeft) | (right & board.takenRight)) === 0) return 0;
  const isOwn = ((left & board.ownLeft) | (right & board.ownRight)) !== 0;
  return isOwn === isFirstToMove(board) ? 1 : 2;
}

export function isColumn(column: number): boolean {
  return Number.isInteger(column) && column >= 1 && column <= COLUMNS;
}

export function isFirstToMove(board: Board): boolean {
  return (board.empty & 1) === 0;
}
