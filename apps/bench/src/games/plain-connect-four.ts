// Connect Four as one first writes it: an array that is copied for each move, and columns from left to right.

export interface Position {
  /** Column by column, bottom first: 1 for max, -1 for min, 0 for empty. */
  readonly cells: readonly number[];
  readonly player: number;
  readonly winner: number;
}

const ROWS = 6;
const COLUMNS = [0, 1, 2, 3, 4, 5, 6];
const WIN = 10_000;
/** By the stones in a line that the opponent has not blocked. */
const POINTS = [0, 1, 5, 25];

function linesFrom(column: number, row: number): number[][] {
  const ways = [
    [0, 1],
    [1, 0],
    [1, 1],
    [1, -1],
  ];
  return ways
    .filter(
      ([across, up]) => column + 3 * across < COLUMNS.length && row + 3 * up >= 0 && row + 3 * up < ROWS,
    )
    .map(([across, up]) => [0, 1, 2, 3].map((step) => (column + step * across) * ROWS + row + step * up));
}

export const START: Position = { cells: Array(ROWS * COLUMNS.length).fill(0), player: 1, winner: 0 };
const LINES = START.cells.flatMap((_, cell) => linesFrom(Math.floor(cell / ROWS), cell % ROWS));
const LINES_THROUGH = START.cells.map((_, cell) => LINES.filter((line) => line.includes(cell)));

export function actions({ cells, winner }: Position): number[] {
  return winner === 0 ? COLUMNS.filter((column) => cells[column * ROWS + ROWS - 1] === 0) : [];
}

export function isOver({ cells, winner }: Position): boolean {
  return winner !== 0 || !cells.includes(0);
}

export function apply(position: Position, column: number): Position {
  const { player } = position;
  const cells = [...position.cells];
  const landing = cells.indexOf(0, column * ROWS);
  cells[landing] = player;
  const hasWon = LINES_THROUGH[landing].some((line) => line.every((cell) => cells[cell] === player));
  return { cells, player: -player, winner: hasWon ? player : 0 };
}

export function value({ winner }: Position): number {
  return winner * WIN;
}

export function estimate({ cells }: Position): number {
  let points = 0;
  for (const line of LINES) {
    let [mine, theirs] = [0, 0];
    for (const cell of line) {
      if (cells[cell] > 0) mine++;
      else if (cells[cell] < 0) theirs++;
    }
    if (theirs === 0) points += POINTS[mine];
    else if (mine === 0) points -= POINTS[theirs];
  }
  return points;
}
