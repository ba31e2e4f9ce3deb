import { demandGoals, PlanCounter } from "../depth-first/counting.ts";
import { WHOLE } from "../division.ts";
import type { Limits } from "../options.ts";
import type { Problem } from "../problem.ts";
import { spaceOf } from "../run/problem-space.ts";
import { type Listing, list } from "./listing.ts";

/**
 * Yields the plans that `count` counts, each as its list of actions, lazily and in action order.
 * Like `count`, it throws once it sees that a cycle makes them endless.
 *
 * @example
 * ```ts
 * import { defineProblem, solutions } from "@grid/search";
 *
 * // The ways to pay 6, coin after coin.
 * const change = defineProblem({
 *   objective: "minimize",
 *   initial: 6,
 *   actions: (owed) => [1, 3, 4].filter((coin) => coin <= owed),
 *   apply: (owed, coin) => owed - coin,
 *   isGoal: (owed) => owed === 0,
 * });
 * const [first, second] = solutions(change);
 * console.log(first.join(""), second.join(""));
 * // → 111111 1113
 * ```
 */
export function solutions<State, Action>(
  problem: Problem<State, Action>,
  limits: Limits = {},
): Listing<Action[]> {
  const space = spaceOf(problem);
  demandGoals("solutions", space);
  return list(problem, limits, function* (driver) {
    const counter = new PlanCounter(space, driver, true);
    counter.begin(WHOLE);
    while (!counter.advance() || counter.found) {
      const plan = counter.found;
      counter.found = undefined;
      yield plan;
    }
  });
}
