/**
 * Describe a problem once, and solve it with any strategy.
 * @module
 */

export { BitSet } from "./bit-set.ts";
export { builtInStrategies } from "./built-in.ts";
export { defineProblem } from "./define-problem.ts";
export { branchAndBound, type DfsOptions, dfs, memoizedDfs } from "./depth-first/dfs.ts";
export { idaStar, iterativeDeepening } from "./depth-first/ida-star.ts";
export { boundPruner } from "./depth-first/pruners/bound.ts";
export { dominancePruner } from "./depth-first/pruners/dominance.ts";
export { memoPruner } from "./depth-first/pruners/memo.ts";
export { type GoalDistances, goalDistances } from "./distances/goal-distances.ts";
export type { Pattern } from "./distances/pattern-database.ts";
export { type PatternOptions, withPatterns } from "./distances/with-patterns.ts";
export { MisfitError, ProblemError, UnsolvedError } from "./errors.ts";
export { missingFor } from "./fit.ts";
export { type AStarOptions, aStar } from "./frontier/a-star.ts";
export { type BeamOptions, beam } from "./frontier/beam.ts";
export { bellmanFord } from "./frontier/bellman-ford.ts";
export { bfs } from "./frontier/bfs.ts";
export { bidirectional } from "./frontier/bidirectional.ts";
export { dijkstra } from "./frontier/dijkstra.ts";
export type { OptionSpec, OptionValues } from "./option-spec.ts";
export type { Limits, Progress, SolveOptions } from "./options.ts";
export { type BestPlans, bestPlans, bestPlansAsync } from "./plans/best-plans.ts";
export { type CountResult, count, countAsync } from "./plans/count.ts";
export type { Listing } from "./plans/listing.ts";
export { type RankedPlansOptions, rankedPlans } from "./plans/ranked-plans.ts";
export { type ReachableOptions, type Reached, reachable } from "./plans/reachable.ts";
export { replay } from "./plans/replay.ts";
export { type PlanOptions, type ScoredPlan, scorePlan } from "./plans/score-plan.ts";
export { solutions } from "./plans/solutions.ts";
export { type AnytimeOptions, anytime } from "./portfolio/anytime.ts";
export { auto } from "./portfolio/auto.ts";
export { type LnsOptions, lns } from "./portfolio/lns.ts";
export type {
  Backward,
  Dominance,
  Key,
  PlainData,
  Predecessor,
  Preparation,
  PreparationLimits,
  Problem,
  Reversible,
} from "./problem.ts";
export type { Pruner, Pruning, SearchNode } from "./pruner.ts";
export type { Closest, Outcome, Plan, Result, Solved, Stats, StopReason, Unsolved } from "./result.ts";
export { solve, solveAsync, solveInSteps, solveOrThrow } from "./solve.ts";
export type {
  BestPlan,
  Division,
  Memory,
  Room,
  Run,
  Space,
  Strategy,
  Traits,
  Turn,
  Turns,
} from "./strategy.ts";
export type { TraceEvent } from "./trace.ts";
