import { CELLS, COLUMNS, LEFT_FLOOR, leftOf, RIGHT_FLOOR, ROWS, rightOf } from "./bitboard.ts";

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
