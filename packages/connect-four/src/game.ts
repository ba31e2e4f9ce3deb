import type { Game } from "@grid/play";
import { InputError } from "@grid/puzzle";
import { RIGHT_UNIT } from "./bitboard.ts";
import { Board, isColumn, isFull, isOver } from "./board.ts";
import { drop } from "./drop.ts";
import { estimate } from "./estimate.ts";
import { legalColumns, promisingColumns } from "./moves.ts";

const BOARD_BYTES = 136;

const RULES: Omit<Game<Board, number>, "initial"> = {
  turn: (board) => (board.side > 0 ? "max" : "min"),
  actions: legalColumns,
  candidates: promisingColumns,
  apply: (board, column, spare) => drop(board, column, spare ?? new Board()),
  value: (board) => board.least,
  atLeast: (board) => board.least,
  atMost: (board) => board.most,
  estimate,
  // In each column the sum tells both the height and the mover's stones, and carries nothing into the next.
  key: (board) =>
    board.side * (board.ownLeft + board.takenLeft + (board.ownRight + board.takenRight) * RIGHT_UNIT),
  alwaysEnds: true,
  countsMoves: true,
  stateBytes: BOARD_BYTES,
};

function faultOf(board: Board, column: number): { expected: string; found: string } | undefined {
  if (!isColumn(column)) {
    const found = typeof column === "number" ? String(column) : `a value of type ${typeof column}`;
    return { expected: "a column from 1 to 7", found };
  }
  if (isOver(board)) return { expected: "no move, since the game is over", found: `column ${column}` };
  if (isFull(board, column))
    return { expected: "a column with room", found: `column ${column}, which is full` };
  return undefined;
}

/** The position after some moves, with max to move. An `InputError` names `line`. */
export function boardAfter(columns: readonly number[], line?: number): Board {
  let board = new Board();
  if (columns.length % 2 === 1) board.side = -1;
  for (const [index, column] of columns.entries()) {
    const fault = faultOf(board, column);
    if (fault)
      throw new InputError(`move ${index + 1}: expected ${fault.expected}, found ${fault.found}`, line);
    board = drop(board, column, new Board());
  }
  return board;
}

/**
 * Connect Four after these columns, 1 to 7, have been played. An illegal move is an `InputError`.
 *
 * Max is the side to move there, and an action is a column. A draw scores 0. A win scores 22 less the winner's
 * stones on the final board, and a loss minus that.
 *
 * @example
 * ```ts
 * import { connectFour } from "@grid/connect-four";
 * import { bestMove } from "@grid/play";
 *
 * console.log(bestMove(connectFour([4, 4, 3, 3])).score);
 * // → 18
 * ```
 */
export function connectFour(columns: readonly number[] = []): Game<Board, number> {
  return { initial: boardAfter(columns), ...RULES };
}
