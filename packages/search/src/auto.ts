import { depthFirst } from "./depth-first/dfs.ts";
import { idaStar, iterativeDeepening } from "./depth-first/ida-star.ts";
import { availablePruners } from "./depth-first/pruners/available.ts";
import { ProblemError } from "./errors.ts";
import { aStar } from "./frontier/a-star.ts";
import { bellmanFord } from "./frontier/bellman-ford.ts";
import { bfs } from "./frontier/bfs.ts";
import { bidirectional } from "./frontier/bidirectional.ts";
import type { Run, Space, Strategy } from "./strategy.ts";
import { isOutOfMemory, subSearch } from "./toolkit/index.ts";

/** After this many cuts inside cycles, a depth-first search is likely to take exponential time. */
const MANY_TANGLES = 10_000;

/** The strategies to try in turn. One gives way to the next if it runs out of memory, or cycles abound. */
function candidatesFor(space: Space<unknown, unknown>): Strategy[] {
  const { has } = space;
  if (space.costIsLength) {
    const frugal = has.bound ? idaStar() : iterativeDeepening();
    if (!has.key) return [frugal];
    if (has.bound) return [aStar(), frugal];
    return space.backward ? [bidirectional(), bfs(), frugal] : [bfs(), frugal];
  }
  const name = has.bound ? "branch-and-bound" : has.key ? "memoized-dfs" : "dfs";
  const pruned = (mostTangles?: number): Strategy =>
    depthFirst({ name, needed: [], prunersFor: availablePruners, mostTangles });
  if (space.maxDepth < Infinity) return [pruned()];
  const isShortestPath = has.isGoal && space.objective === "minimize" && !space.dominance;
  if (isShortestPath && has.key) return [has.bound ? aStar() : bellmanFord(), pruned()];
  if (isShortestPath && has.bound) return [idaStar()];
  return has.key ? [pruned(MANY_TANGLES), bellmanFord(), pruned()] : [pruned()];
}

function* tryInTurn(
  space: Space<unknown, unknown>,
  run: Run<unknown, unknown>,
): Generator<undefined, boolean, undefined> {
  const candidates = candidatesFor(space);
  for (const candidate of candidates) {
    run.credit?.(candidate.name);
    if (candidate === candidates.at(-1)) return yield* candidate.search(space, run);
    try {
      if ((yield* subSearch(candidate, space, run, { sharesProofs: true })).finished) break;
    } catch (thrown) {
      // The halves of a plan do not join where a key merges mirror images, which other strategies allow.
      const isMisjoined = thrown instanceof ProblemError && thrown.method === "backward";
      if (!isOutOfMemory(thrown) && !isMisjoined) throw thrown;
    }
  }
  return true;
}

/**
 * The best exact strategy that the problem's methods allow; the result says which. It takes negative
 * steps, and ends on any finite problem with a `key`.
 */
export function auto(): Strategy {
  return {
    name: "auto",
    search: tryInTurn,
    divide: (space) => candidatesFor(space)[0].divide?.(space),
  };
}
