/**
 * Describe a problem once, and solve it with any strategy.
 * @module
 */
export { type CountResult, count, countAsync } from "./count.ts";
export { MisfitError, ProblemError } from "./errors.ts";
export { missingFor } from "./fit.ts";
export type { Listing } from "./listing.ts";
export type { Limits, Progress, SolveOptions, TraceEvent } from "./options.ts";
export {
  type Dominance,
  defineProblem,
  type Key,
  type Preparation,
  type PreparationLimits,
  type Problem,
} from "./problem.ts";
export type { Pruner, Pruning, SearchNode } from "./pruner.ts";
export { boundPruner } from "./pruners/bound.ts";
export { dominancePruner } from "./pruners/dominance.ts";
export { memoPruner } from "./pruners/memo.ts";
export { type Reached, reachable } from "./reachable.ts";
export { replay } from "./replay.ts";
export type { Outcome, Plan, Result, Solved, Stats, StopReason, Unsolved } from "./result.ts";
export { solutions } from "./solutions.ts";
export { solve, solveAsync, solveInSteps } from "./solve.ts";
export { type AStarOptions, aStar } from "./strategies/a-star.ts";
export { auto } from "./strategies/auto.ts";
export { type BeamOptions, beam } from "./strategies/beam.ts";
export { bellmanFord } from "./strategies/bellman-ford.ts";
export { bfs } from "./strategies/bfs.ts";
export { builtInStrategies } from "./strategies/built-in.ts";
export { branchAndBound, type DfsOptions, dfs, memoizedDfs } from "./strategies/dfs.ts";
export { dijkstra } from "./strategies/dijkstra.ts";
export { idaStar, iterativeDeepening } from "./strategies/ida-star.ts";
export type { Memory, Run, Space, Strategy } from "./strategy.ts";
