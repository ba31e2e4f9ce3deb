import { depthFirst } from "./depth-first/dfs.ts";
import type { Frame, PathPruning } from "./depth-first/frame.ts";
import { idaStar, iterativeDeepening } from "./depth-first/ida-star.ts";
import { availablePruners } from "./depth-first/pruners/available.ts";
import { aStar } from "./frontier/a-star.ts";
import { bellmanFord } from "./frontier/bellman-ford.ts";
import { bfs } from "./frontier/bfs.ts";
import type { Pruner } from "./pruner.ts";
import { driverOf } from "./run/driver.ts";
import { isOutOfMemory } from "./run/halt.ts";
import type { Space, Strategy } from "./strategy.ts";

/** After this many searches inside cycles, a depth-first search is likely to take exponential time. */
const MANY_CYCLES = 5000;

/** Thrown to leave a depth-first search for a best-first one. */
export class CyclesAbound {}

/** A strategy that stands for others. */
export interface ChoosingStrategy extends Strategy {
  readonly candidates: typeof candidatesFor;
}

/** Cuts nothing, and throws `CyclesAbound` when it is time. */
function cycleAlarm(tolerance: number): Pruner {
  return {
    name: "cycles",
    start(): PathPruning<unknown> {
      let inCycles = 0;
      return {
        holdsStates: false,
        floor: () => -Infinity,
        close({ dependsOn, order }: Frame<unknown, unknown>) {
          if (dependsOn >= 0 && dependsOn < order && ++inCycles > tolerance) throw new CyclesAbound();
        },
      };
    },
  };
}

/** The strategies to try in turn. One gives way to the next if its frontier or its cycles grow too many. */
export function candidatesFor(
  space: Space<unknown, unknown>,
  cycleTolerance: number = MANY_CYCLES,
): Strategy[] {
  const { has } = space;
  const name = has.bound ? "branch-and-bound" : has.key ? "memoized-dfs" : "dfs";
  const pruned = depthFirst(name, [], availablePruners);
  if (space.costIsLength) {
    const frugal = has.bound ? idaStar() : iterativeDeepening();
    return has.key ? [has.bound ? aStar() : bfs(), frugal] : [frugal];
  }
  if (space.maxDepth < Infinity) return [pruned];
  const isShortestPath = has.isGoal && space.objective === "minimize" && !space.dominance;
  if (isShortestPath && has.key) return [has.bound ? aStar() : bellmanFord(), pruned];
  if (isShortestPath && has.bound) return [idaStar()];
  if (!has.key) return [pruned];
  return [
    depthFirst(name, [], () => [...availablePruners(space), cycleAlarm(cycleTolerance)]),
    bellmanFord(),
    pruned,
  ];
}

/**
 * The best exact strategy that the problem's methods allow; the result says which. It takes negative
 * steps, and ends on any finite problem with a `key` and no improving cycle.
 */
export function auto(): Strategy {
  const strategy: ChoosingStrategy = {
    name: "auto",
    candidates: candidatesFor,
    *search(space, publicRun) {
      const run = driverOf(publicRun);
      const candidates = candidatesFor(space);
      for (;;) {
        const candidate = candidates.shift() as Strategy;
        run.strategy = candidate.name;
        try {
          return yield* candidate.search(space, run);
        } catch (thrown) {
          const isFrontierFull = isOutOfMemory(thrown) && !("pruners" in candidate) && candidates.length > 0;
          if (!isFrontierFull && !(thrown instanceof CyclesAbound)) throw thrown;
          run.memory.releaseAll();
        }
      }
    },
  };
  return strategy;
}
