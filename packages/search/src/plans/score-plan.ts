import type { Problem } from "../problem.ts";
import { spaceOf } from "../run/problem-space.ts";
import { flip } from "../run/scores.ts";
import { roundingOf } from "../toolkit/rounding.ts";
import { indexOfAction } from "./same-content.ts";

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

/** Checks a plan against the rules, and scores it. Its actions are matched by content, so they may come from JSON. */
export function scorePlan<State, Action>(
  problem: Problem<State, Action>,
  plan: Iterable<NoInfer<Action>>,
  options: PlanOptions<NoInfer<State>> = {},
): ScoredPlan<State, Action> {
  const space = spaceOf(problem);
  let state = "from" in options ? (options.from as State) : space.initial;
  const [states, actions, steps]: [State[], Action[], number[]] = [[state], [], []];
  let [cost, isLegal] = [0, true];
  for (const given of plan) {
    isLegal = actions.length < space.maxDepth && !space.isGoal(state);
    const listed = !isLegal ? [] : options.allowsUnlisted ? [given] : space.actions(state);
    const index = indexOfAction(listed, given);
    const action = listed[index];
    const next = index < 0 ? state : space.apply(state, action);
    const step = index < 0 ? Infinity : space.stepCost(state, action, next);
    isLegal = step < Infinity;
    if (!isLegal) break;
    cost += step;
    roundingOf(step, cost);
    state = next;
    states.push(state);
    actions.push(action);
    steps.push(flip(space.objective, step));
  }
  const ending = space.endCost(state);
  return {
    states,
    actions,
    steps,
    score: flip(space.objective, cost + ending),
    isComplete: isLegal && ending < Infinity && (!space.has.isGoal || space.isGoal(state)),
    illegalAt: isLegal ? undefined : actions.length,
  };
}
