import type { Problem } from "../problem.ts";
import { spaceOf } from "../run/problem-space.ts";
import { flip } from "../run/scores.ts";
import { playPlan, spaceWith } from "../toolkit.ts";

/** Options of {@link scorePlan}. */
export interface PlanOptions<State> {
  /** The state that the plan starts from. Default: the initial one. */
  readonly from?: State;
  /** Set it to play moves that `actions` leaves out, such as ones that no best plan needs. Default: `false`. */
  readonly allowsUnlisted?: boolean;
}

/** A plan, played as far as it is legal. */
export interface ScoredPlan<State, Action = unknown> {
  /** The states along it, the first one first. */
  readonly states: State[];
  /** Its legal moves, as `actions` lists them. */
  readonly actions: Action[];
  /** What each of those moves adds to the score. */
  readonly steps: number[];
  /** The steps summed, plus the value of the last state. */
  readonly score: number;
  /** Whether every move is legal, and a plan may end where it does. */
  readonly isComplete: boolean;
  /** The index of the first move that is not listed, is impossible, or comes after a goal or `maxDepth`. */
  readonly illegalAt: number | undefined;
}

/**
 * Checks a plan against the rules, and scores it. Its actions are matched by content, so they may come from JSON.
 *
 * @example
 * ```ts
 * import { defineProblem, scorePlan } from "@grid/search";
 *
 * // Pay 6 in the fewest coins.
 * const change = defineProblem({
 *   objective: "minimize",
 *   initial: 6,
 *   actions: (owed) => [1, 3, 4].filter((coin) => coin <= owed),
 *   apply: (owed, coin) => owed - coin,
 *   isGoal: (owed) => owed === 0,
 * });
 * const { score, isComplete } = scorePlan(change, [4, 1, 1]);
 * console.log(score, isComplete, scorePlan(change, [4, 3]).illegalAt);
 * // → 3 true 1
 * ```
 */
export function scorePlan<State, Action>(
  problem: Problem<State, Action>,
  plan: Iterable<NoInfer<Action>>,
  options: PlanOptions<NoInfer<State>> = {},
): ScoredPlan<State, Action> {
  const whole = spaceOf(problem);
  const space = "from" in options ? spaceWith(whole, { initial: options.from as State }) : whole;
  const { states, actions, steps, cost, isLegal, isComplete } = playPlan(space, plan, options.allowsUnlisted);
  return {
    states,
    actions,
    steps: steps.map((step) => flip(space.objective, step)),
    score: flip(space.objective, cost),
    isComplete,
    illegalAt: isLegal ? undefined : actions.length,
  };
}
