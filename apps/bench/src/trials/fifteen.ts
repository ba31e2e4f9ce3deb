import { idaStar, type Problem, solve } from "@grid/search";

// A plain 15-puzzle, as a user would write it. Both searches call these same functions, copy the board for
// each move into a reused one, and skip the move that undoes the last.

interface Board {
  readonly tiles: Uint8Array;
  blank: number;
  last: number;
  distance: number;
}

const TILES = [9, 15, 14, 13, 7, 1, 5, 8, 10, 4, 2, 12, 3, 0, 11, 6];

const steps = (a: number, b: number): number => Math.abs((a >> 2) - (b >> 2)) + Math.abs((a & 3) - (b & 3));
const cells = Array.from({ length: 16 }, (_, cell) => cell);
const DISTANCES = Uint8Array.from({ length: 256 }, (_, at) => steps(at >> 4, at & 15));
const MOVES = cells.flatMap((blank) =>
  cells.map((last) => cells.filter((cell) => steps(blank, cell) === 1 && cell !== last)),
);

function start(): Board {
  const blank = TILES.indexOf(0);
  return {
    tiles: Uint8Array.from(TILES),
    blank,
    last: blank,
    distance: TILES.reduce((sum, tile, cell) => sum + (tile && steps(tile, cell)), 0),
  };
}

const actions = (board: Board): number[] => MOVES[16 * board.blank + board.last];

function apply(board: Board, from: number, spare?: Board): Board {
  const next = spare ?? { tiles: new Uint8Array(16), blank: 0, last: 0, distance: 0 };
  const tile = board.tiles[from];
  next.tiles.set(board.tiles);
  next.tiles[board.blank] = tile;
  next.tiles[from] = 0;
  next.blank = from;
  next.last = board.blank;
  next.distance = board.distance + DISTANCES[16 * tile + board.blank] - DISTANCES[16 * tile + from];
  return next;
}

export function idaByHand(): { result: number; size: number } {
  const spares: Board[] = [];
  let generated = 0;
  let nextLimit = Infinity;
  const search = (board: Board, depth: number, limit: number): boolean => {
    if (board.distance === 0) return true;
    const moves = actions(board);
    for (let index = 0; index < moves.length; index++) {
      const next = apply(board, moves[index], spares[depth]);
      const estimate = depth + 1 + next.distance;
      spares[depth] = next;
      generated++;
      if (estimate > limit) nextLimit = Math.min(nextLimit, estimate);
      else if (search(next, depth + 1, limit)) return true;
    }
    return false;
  };
  let limit = start().distance;
  while (!search(start(), 0, limit)) [limit, nextLimit] = [nextLimit, Infinity];
  return { result: limit, size: generated };
}

export function idaOnEngine(): { result: number; size: number } {
  const problem: Problem<Board, number> = {
    objective: "minimize",
    initial: start(),
    actions,
    apply,
    isGoal: (board) => board.distance === 0,
    bound: (board) => board.distance,
  };
  const { bound, stats } = solve(problem, { strategy: idaStar() });
  return { result: bound ?? Number.NaN, size: stats.generated };
}

/** Shows the engine's call sites six other kinds of state, action and problem. */
export function solveOtherShapes(): void {
  const run = <State, Action>(problem: Omit<Problem<State, Action>, "objective">): unknown =>
    solve({ ...problem, objective: "minimize" }, { strategy: idaStar(), nodeLimit: 100_000 });
  run({
    initial: 1,
    actions: () => [2, 3],
    apply: (n, by) => n * by + 1,
    isGoal: (n) => n < 0,
    bound: () => 1,
  });
  run({
    initial: "",
    actions: () => ["a", "b"],
    apply: (text, letter) => text + letter,
    isGoal: (text) => text === "c",
    bound: () => 2,
  });
  run({
    bound: () => 3,
    initial: { x: 0.5 },
    actions: () => [0.5, 1.5],
    apply: ({ x }, by) => ({ x: x + by }),
    isGoal: ({ x }) => x < 0,
    step: (_, by) => by,
  });
  run({
    initial: [0],
    actions: () => new Set([0, 1]),
    apply: (list, bit) => [...list, bit],
    isGoal: (list) => list[0] > 0,
    key: String,
    bound: () => 4,
  });
  run({
    initial: 0n,
    maxDepth: 40,
    actions: () => [1n, 2n],
    apply: (n, by) => n + by,
    isGoal: (n) => n < 0n,
    bound: () => 5,
  });
  run({
    isGoal: (at: { row: number }) => at.row < 0,
    initial: { row: 0 },
    actions: () => [{ by: 1 }, { by: 2 }],
    apply: ({ row }, { by }) => ({ row: row + by }),
    bound: () => 6,
  });
}
