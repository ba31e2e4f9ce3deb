import { defineGame, type Game } from "@grid/play";

/** Max's discs are 1, and min's are -1. */
export interface Othello {
  readonly cells: readonly number[];
  readonly side: number;
}

const SIDE = 8;
const PASS = -1;
/** More than any estimate. */
const WIN = 10_000;
const QUARTER = [
  [100, -20, 10, 5],
  [-20, -50, -2, -2],
  [10, -2, -1, -1],
  [5, -2, -1, -1],
];
const CELLS = Array.from({ length: SIDE * SIDE }, (_, cell) => cell);
const folded = (at: number): number => Math.min(at, SIDE - 1 - at);
const WEIGHTS = CELLS.map((cell) => QUARTER[folded(Math.floor(cell / SIDE))][folded(cell % SIDE)]);
const DIRECTIONS = [-1, 0, 1].flatMap((down) => [-1, 0, 1].map((right) => [down, right])).toSpliced(4, 1);
const RAYS = CELLS.map((cell) => DIRECTIONS.map(([down, right]) => rayFrom(cell, down, right)));

function rayFrom(cell: number, down: number, right: number): number[] {
  const [row, column] = [Math.floor(cell / SIDE) + down, (cell % SIDE) + right];
  const next = row * SIDE + column;
  return Math.min(row, column) < 0 || Math.max(row, column) >= SIDE
    ? []
    : [next, ...rayFrom(next, down, right)];
}

function turnedAlong(ray: readonly number[], cells: readonly number[], side: number): number {
  let count = 0;
  while (count < ray.length && cells[ray[count]] === -side) count++;
  return count < ray.length && cells[ray[count]] === side ? count : 0;
}

function placements(cells: readonly number[], side: number): number[] {
  return CELLS.filter(
    (cell) => cells[cell] === 0 && RAYS[cell].some((ray) => turnedAlong(ray, cells, side) > 0),
  );
}

/** Othello as a first draft: arrays, moves in the board's order, and a table of weights for an estimate. */
export const OTHELLO: Game<Othello, number> = defineGame<Othello, number>({
  initial: { cells: CELLS.map((cell) => ({ 27: -1, 28: 1, 35: 1, 36: -1 })[cell] ?? 0), side: 1 },
  turn: ({ side }) => (side > 0 ? "max" : "min"),
  actions({ cells, side }) {
    const moves = placements(cells, side);
    return moves.length === 0 && placements(cells, -side).length > 0 ? [PASS] : moves;
  },
  apply({ cells, side }, cell) {
    if (cell === PASS) return { cells, side: -side };
    const next = cells.with(cell, side);
    for (const ray of RAYS[cell])
      for (let count = turnedAlong(ray, cells, side); count > 0; count--) next[ray[count - 1]] = side;
    return { cells: next, side: -side };
  },
  value: ({ cells }) => WIN * Math.sign(cells.reduce((sum, disc) => sum + disc, 0)),
  estimate: ({ cells }) => cells.reduce((sum, disc, cell) => sum + disc * WEIGHTS[cell], 0),
  key: (state) => state,
});
