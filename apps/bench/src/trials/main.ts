// Runs one trial of the library, and prints what it measured as JSON.
import { bfs, solve } from "@grid/search";
import { idaByHand, idaOnEngine, solveOtherShapes } from "./fifteen.ts";
import { withAlphaBeta, withMinimaxer } from "./fixed-depth.ts";
import { withAStarPackage, withGrid, withNgraph } from "./terrain.ts";

export interface Measured {
  readonly ms: number;
  /** What rivals must agree on. */
  readonly result: number;
  /** The same, where there are several. */
  readonly results?: readonly number[];
  /** Nodes or bytes. */
  readonly size: number;
}

/** Does any set-up, and returns the part to time. */
type Trial = () => () => Omit<Measured, "ms">;

/** Visits every cell of a grid that has no goal. */
const flood =
  (width: number, height: number): Trial =>
  () =>
  () => {
    const before = process.memoryUsage().rss;
    const { stats } = solve(
      {
        objective: "minimize",
        initial: 0,
        actions: (cell: number) => [
          cell % width > 0 ? -1 : 0,
          cell % width < width - 1 ? 1 : 0,
          cell < width * (height - 1) ? width : 0,
        ],
        apply: (cell: number, offset: number) => cell + offset,
        isGoal: () => false,
        key: (cell: number) => cell,
      },
      { strategy: bfs() },
    );
    return { result: stats.expanded, size: 1024 * process.resourceUsage().maxRSS - before };
  };

const TRIALS: Readonly<Record<string, Trial>> = {
  "ida-by-hand": () => idaByHand,
  "ida-star": () => idaOnEngine,
  "ida-star-after-others"() {
    solveOtherShapes();
    return idaOnEngine;
  },
  "a-star-on-grid": withGrid,
  "a-star": withAStarPackage,
  "ngraph.path": withNgraph,
  "alpha-beta": withAlphaBeta,
  minimaxer: () => withMinimaxer("depth"),
  "minimaxer-deepening": () => withMinimaxer("deepening"),
  "bfs-2m": flood(2000, 1000),
  "bfs-20m": flood(5000, 4000),
};

const work = TRIALS[process.argv[2]]();
const startedAt = performance.now();
const measured = work();
console.log(JSON.stringify({ ...measured, ms: performance.now() - startedAt }));
