import { missingForHeuristic } from "../needs.ts";
import type { Strategy } from "../strategy.ts";
import { bestFirst } from "./best-first.ts";
import { BEST_FIRST } from "./traits.ts";

/** Options of {@link aStar}. */
export interface AStarOptions {
  /** Above 1 it finds a plan sooner, which costs at most this many times the best. Default: 1. */
  readonly weight?: number;
}

const OPTIONS: Strategy["optionSpecs"] = {
  weight: {
    description: "above 1, a plan sooner, within W times the best",
    default: 1,
    min: 1,
    placeholder: "W",
  },
};

/**
 * A*: expands the state with the least score plus `bound`, and reopens a state when it finds a better way
 * to it, so the bound need not be consistent. It needs `isGoal`, minimizing, and `bound` unless moves count 1.
 *
 * @example
 * ```ts
 * import { aStar, defineProblem, solveOrThrow } from "@grid/search";
 *
 * // Pay 6 in the fewest coins.
 * const change = defineProblem({
 *   objective: "minimize",
 *   initial: 6,
 *   actions: (owed) => [1, 3, 4].filter((coin) => coin <= owed),
 *   apply: (owed, coin) => owed - coin,
 *   isGoal: (owed) => owed === 0,
 *   key: (owed) => owed,
 *   bound: (owed) => Math.ceil(owed / 4),
 * });
 * console.log(solveOrThrow(change, { strategy: aStar() }).actions.join(" + "));
 * // → 3 + 3
 * ```
 */
export function aStar(options: AStarOptions = {}): Strategy {
  const { weight = 1 } = options;
  if (!(Number.isFinite(weight) && weight >= 1))
    throw new RangeError(`weight must be a number, 1 or more, but is ${weight}`);
  return {
    name: "a-star",
    traits: BEST_FIRST,
    missing: missingForHeuristic,
    optionSpecs: OPTIONS,
    withOptions: aStar,
    search: (space, run) => bestFirst(space, run, weight),
  };
}
