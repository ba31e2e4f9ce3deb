import { type Board, connectFour, stoneAt } from "@grid/connect-four";
import { Match } from "@grid/play";

export const COLUMNS: readonly number[] = [1, 2, 3, 4, 5, 6, 7];
/** From the bottom. */
export const ROWS: readonly number[] = [1, 2, 3, 4, 5, 6];
const DIRECTIONS = [
  [1, 0],
  [0, 1],
  [1, 1],
  [1, -1],
];

export interface Cell {
  readonly column: number;
  readonly row: number;
}

/** Max is always the side that began, so that one table serves the whole game. */
export function matchAfter(played: readonly number[]): Match<Board, number> {
  const match = new Match(connectFour());
  for (const column of played) match.play(column);
  return match;
}

/** The cells of every four in a line. */
export function winningCells(board: Board): Cell[] {
  const stone = ({ column, row }: Cell): number =>
    COLUMNS.includes(column) && ROWS.includes(row) ? stoneAt(board, column, row) : 0;
  const linesFrom = (column: number, row: number): Cell[][] =>
    DIRECTIONS.map(([right, up]) =>
      [0, 1, 2, 3].map((step) => ({ column: column + step * right, row: row + step * up })),
    );
  return COLUMNS.flatMap((column) => ROWS.flatMap((row) => linesFrom(column, row)))
    .filter((line) => line.every((cell) => stone(cell) !== 0 && stone(cell) === stone(line[0])))
    .flat();
}
