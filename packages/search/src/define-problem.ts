import type { Draft, DraftState } from "./draft.ts";
import type { PlainData, Problem } from "./problem.ts";

/**
 * Returns a problem whose `initial` has a bare `[]` or `null`, which may then hold anything.
 * @hidden
 */
export function defineProblem<Initial, Declared, Action>(
  problem: Draft<Initial, Declared, Action>,
): Problem<DraftState<Initial, Declared>, Action>;
/** Returns its argument, with `State` and `Action` inferred and any misspelt member caught. */
export function defineProblem<State, Action>(problem: Problem<State, Action>): Problem<State, Action>;
/**
 * For `problems.map(defineProblem)`: TypeScript types a callback by its last overload, and infers nothing for it.
 * @hidden
 */
export function defineProblem(
  problem: Problem<PlainData, PlainData>,
  index: number,
): Problem<PlainData, PlainData>;
export function defineProblem<State, Action>(problem: Problem<State, Action>): Problem<State, Action> {
  return problem;
}
