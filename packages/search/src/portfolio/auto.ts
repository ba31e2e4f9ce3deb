import { depthFirst } from "../depth-first/dfs.ts";
import { idaStar, iterativeDeepening } from "../depth-first/ida-star.ts";
import { availablePruners } from "../depth-first/pruners/available.ts";
import { ProblemError } from "../errors.ts";
import { aStar } from "../frontier/a-star.ts";
import { bellmanFord } from "../frontier/bellman-ford.ts";
import { bfs } from "../frontier/bfs.ts";
import { bidirectional } from "../frontier/bidirectional.ts";
import type { Run, Space, Strategy } from "../strategy.ts";
import { isOutOfMemory } from "../toolkit.ts";
import { tryAStar } from "./a-star-trial.ts";
import { divideAndImprove, proveAndImprove } from "./anytime.ts";

/** After this many cuts inside cycles, a depth-first search is likely to take exponential time. */
const MANY_CYCLE_CUTS = 10_000;

/** A strategy to try. One that keeps a frontier gives way to the next if memory fills, and any does if it gives up. */
interface Candidate {
  /** It is made only on need, since a tiny search needs only the first. */
  make(space: Space<unknown, unknown>): Strategy;
  readonly hasFrontier?: boolean;
}

function prunedDepthFirst({ has }: Space<unknown, unknown>, mostCycleCuts?: number): Strategy {
  const name = has.bound ? "branch-and-bound" : has.key ? "memoized-dfs" : "dfs";
  return depthFirst({ name, needed: [], prunersFor: availablePruners, mostCycleCuts });
}

const A_STAR: Candidate = { make: () => aStar(), hasFrontier: true };
const BFS: Candidate = { make: bfs, hasFrontier: true };
const BIDIRECTIONAL: Candidate = { make: bidirectional, hasFrontier: true };
const BELLMAN_FORD: Candidate = { make: bellmanFord, hasFrontier: true };
const DEEPENING: Candidate = { make: ({ has }) => (has.bound ? idaStar() : iterativeDeepening()) };
const DEPTH_FIRST: Candidate = { make: (space) => prunedDepthFirst(space) };
const UNTIL_CYCLES_ABOUND: Candidate = { make: (space) => prunedDepthFirst(space, MANY_CYCLE_CUTS) };

function candidatesFor(space: Space<unknown, unknown>): Candidate[] {
  const { has } = space;
  if (space.costIsLength) {
    if (!has.key) return [DEEPENING];
    if (has.bound) return [A_STAR, DEEPENING];
    return space.backward ? [BIDIRECTIONAL, BFS, DEEPENING] : [BFS, DEEPENING];
  }
  if (space.maxDepth < Infinity) return [DEPTH_FIRST];
  if (has.isGoal && space.objective === "minimize") {
    if (has.bound) return has.key || space.dominance ? [A_STAR, DEPTH_FIRST] : [DEEPENING];
    if (has.key && !space.dominance) return [BELLMAN_FORD, DEPTH_FIRST];
  }
  return has.key ? [UNTIL_CYCLES_ABOUND, BELLMAN_FORD, DEPTH_FIRST] : [DEPTH_FIRST];
}

function* tryInTurn(
  space: Space<unknown, unknown>,
  run: Run<unknown, unknown>,
): Generator<undefined, boolean, undefined> {
  const { memory } = run;
  for (const candidate of candidatesFor(space)) {
    const { make, hasFrontier } = candidate;
    const { available = Infinity } = memory;
    try {
      if (candidate === A_STAR && space.costIsLength && space.has.undoes) {
        run.credit?.("a-star");
        const verdict = yield* tryAStar(space, run);
        if (verdict === "proven") return true;
        if (verdict === "tree") continue;
      }
      if (yield* proveAndImprove(make(space), space, run)) return true;
    } catch (thrown) {
      // The halves of a plan do not join where a key merges mirror images, which other strategies allow.
      const isMisjoined = thrown instanceof ProblemError && thrown.method === "backward";
      if (!hasFrontier || !(isOutOfMemory(thrown) || isMisjoined)) throw thrown;
      if (available < Infinity) memory.release(Math.max(0, available - (memory.available ?? 0)));
    }
  }
  return false;
}

/**
 * The best exact strategy that the problem's methods allow; the result says which. It takes negative steps, and
 * ends on any finite problem with a `key`. `lns` takes turns with it, so that a deadline finds a good plan.
 *
 * @example
 * ```ts
 * import { auto, solve } from "@grid/search";
 *
 * const { strategy } = solve(
 *   { objective: "minimize", initial: 1, actions: () => [2, 3], apply: (n, by) => n * by, isGoal: (n) => n === 72, key: (n) => n },
 *   { strategy: auto() },
 * );
 * console.log(strategy);
 * // → bfs
 * ```
 */
export function auto(): Strategy {
  return {
    name: "auto",
    search: tryInTurn,
    divide: (space) => divideAndImprove(candidatesFor(space)[0].make(space), space),
  };
}
