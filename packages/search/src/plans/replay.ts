import type { Problem } from "../problem.ts";

/**
 * The states along a plan, the initial one first. Actions are applied as given, listed by `actions` or not.
 *
 * @example
 * ```ts
 * import { defineProblem, replay } from "@grid/search";
 *
 * // Pay 6 in the fewest coins.
 * const change = defineProblem({
 *   objective: "minimize",
 *   initial: 6,
 *   actions: (owed) => [1, 3, 4].filter((coin) => coin <= owed),
 *   apply: (owed, coin) => owed - coin,
 *   isGoal: (owed) => owed === 0,
 * });
 * console.log(replay(change, [4, 1, 1]).join());
 * // → 6,2,1,0
 * ```
 */
export function replay<State, Action>(problem: Problem<State, Action>, actions: Iterable<Action>): State[] {
  const states = [problem.initial];
  for (const action of actions) states.push(problem.apply(states[states.length - 1], action));
  return states;
}
