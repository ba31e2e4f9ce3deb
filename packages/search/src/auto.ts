import { depthFirst } from "./depth-first/dfs.ts";
import { idaStar, iterativeDeepening } from "./depth-first/ida-star.ts";
import { availablePruners } from "./depth-first/pruners/available.ts";
import { ProblemError } from "./errors.ts";
import { aStar } from "./frontier/a-star.ts";
import { bellmanFord } from "./frontier/bellman-ford.ts";
import { bfs } from "./frontier/bfs.ts";
import { bidirectional } from "./frontier/bidirectional.ts";
import type { Run, Space, Strategy } from "./strategy.ts";
import { isOutOfMemory } from "./toolkit/index.ts";

/** After this many cuts inside cycles, a depth-first search is likely to take exponential time. */
const MANY_TANGLES = 10_000;

/** A strategy to try. One that keeps a frontier gives way to the next if memory fills, and any does if it gives up. */
interface Candidate {
  readonly strategy: Strategy;
  readonly hasFrontier?: boolean;
}

function prunedDepthFirst({ has }: Space<unknown, unknown>, mostTangles?: number): Candidate {
  const name = has.bound ? "branch-and-bound" : has.key ? "memoized-dfs" : "dfs";
  return { strategy: depthFirst({ name, needed: [], prunersFor: availablePruners, mostTangles }) };
}

function withFrontier(strategy: Strategy): Candidate {
  return { strategy, hasFrontier: true };
}

function candidatesFor(space: Space<unknown, unknown>): Candidate[] {
  const { has } = space;
  if (space.costIsLength) {
    const frugal = { strategy: has.bound ? idaStar() : iterativeDeepening() };
    if (!has.key) return [frugal];
    if (has.bound) return [withFrontier(aStar()), frugal];
    return [...(space.backward ? [withFrontier(bidirectional())] : []), withFrontier(bfs()), frugal];
  }
  if (space.maxDepth < Infinity) return [prunedDepthFirst(space)];
  const isShortestPath = has.isGoal && space.objective === "minimize" && !space.dominance;
  if (isShortestPath && has.key)
    return [withFrontier(has.bound ? aStar() : bellmanFord()), prunedDepthFirst(space)];
  if (isShortestPath && has.bound) return [{ strategy: idaStar() }];
  if (!has.key) return [prunedDepthFirst(space)];
  return [prunedDepthFirst(space, MANY_TANGLES), withFrontier(bellmanFord()), prunedDepthFirst(space)];
}

function* tryInTurn(
  space: Space<unknown, unknown>,
  run: Run<unknown, unknown>,
): Generator<undefined, boolean, undefined> {
  const { memory } = run;
  for (const { strategy, hasFrontier } of candidatesFor(space)) {
    run.credit?.(strategy.name);
    const { available = Infinity } = memory;
    try {
      if (yield* strategy.search(space, run)) return true;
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
 * The best exact strategy that the problem's methods allow; the result says which. It takes negative
 * steps, and ends on any finite problem with a `key`.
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
    divide: (space) => candidatesFor(space)[0].strategy.divide?.(space),
  };
}
