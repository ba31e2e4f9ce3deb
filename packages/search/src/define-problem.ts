import type { Problem } from "./problem.ts";

/** Returns its argument, with `State` and `Action` inferred and any misspelt member caught. */
export function defineProblem<State, Action>(problem: Problem<State, Action>): Problem<State, Action> {
  return problem;
}
