import { seededRandom } from "@grid/puzzle";
import { goalDistances, idaStar, type Problem, solve, solveOrThrow, withPatterns } from "@grid/search";
import { slidingTiles } from "@grid/sliding-tiles";
import { range } from "../optimization/tables.ts";
import { FIFTEEN, POCKET_CUBE, TOP_SPIN, type Tokens } from "../patterns/puzzles.ts";
import { demandEqual, figure, seconds, sum, target } from "../report.ts";

const WALK = 1000;
const CASES = 4;
const TILE_GROUPS = [
  [1, 4, 5],
  [2, 3, 6, 7],
  [8, 9, 12, 13],
  [10, 11, 14, 15],
];
const TOKEN_GROUPS = [range(0, 5), range(4, 9), range(8, 13)];

function scrambles(problem: Problem<Tokens, number>, count: number): Tokens[] {
  const random = seededRandom(Number(process.env.GRID_BENCH_SEED ?? 1));
  const step = (tokens: Tokens): Tokens => problem.apply(tokens, random.pick([...problem.actions(tokens)]));
  return range(0, count).map((extra) => range(0, WALK + extra).reduce(step, problem.initial));
}

function keeping(kept: readonly number[]): (tokens: Tokens) => Tokens {
  return (tokens) => tokens.map((token) => (kept.includes(token) ? token : -1));
}

function fifteen(): void {
  const patterns = TILE_GROUPS.map((group) => ({
    blur: keeping([0, ...group]),
    step: (tiles: Tokens, to: number): number => Number(tiles[to] > 0),
  }));
  const guided = withPatterns(FIFTEEN, patterns, { additive: true });
  const before = process.memoryUsage().arrayBuffers;
  const { elapsedMs } = solve(guided).stats;
  const megabytes = (process.memoryUsage().arrayBuffers - before) / 2 ** 20;
  target("15-puzzles, MB of tables", megabytes, { atMost: 100 }, `built in ${seconds(elapsedMs)}`);
  for (const initial of scrambles(FIFTEEN, 4 * CASES)) {
    const moves = solveOrThrow(slidingTiles(initial), { strategy: idaStar() }).score;
    if (Math.abs(moves - 50) > 2) continue;
    const { score, stats } = solveOrThrow({ ...guided, initial });
    demandEqual("a 15-puzzle", [score], [moves]);
    target(
      `a 15-puzzle of ${score} moves, nodes`,
      stats.expanded,
      { atMost: 500_000 },
      seconds(stats.elapsedMs),
    );
  }
}

function topSpin(): void {
  const guided = withPatterns(
    TOP_SPIN,
    TOKEN_GROUPS.map((group) => ({ blur: keeping(group) })),
  );
  const { elapsedMs } = solve(guided).stats;
  const starts = scrambles(TOP_SPIN, CASES);
  const [plain, ours] = [TOP_SPIN, guided].map((problem) =>
    starts.map((initial) => solveOrThrow({ ...problem, initial })),
  );
  demandEqual(
    "TopSpin",
    ours.map(({ score }) => score),
    plain.map(({ score }) => score),
  );
  const [theirNodes, ourNodes] = [plain, ours].map((results) =>
    sum(results.map(({ stats }) => stats.expanded)),
  );
  const detail = `${ourNodes} against ${theirNodes} in ${CASES} cases; tables in ${seconds(elapsedMs)}`;
  target(
    "TopSpin, share of the nodes of a search from both ends",
    ourNodes / theirNodes,
    { atMost: 0.1 },
    detail,
  );
}

function pocketCube(): void {
  const startedAt = performance.now();
  const table = goalDistances(POCKET_CUBE);
  demandEqual("the pocket cube", [table.size, table.farthest && table.get(table.farthest)], [3_674_160, 11]);
  const detail = `${table.size} states, within the default memory cap`;
  figure("goalDistances on the pocket cube, seconds", (performance.now() - startedAt) / 1000, detail);
}

export function patterns(): void {
  fifteen();
  topSpin();
  pocketCube();
}
