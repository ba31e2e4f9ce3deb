import assert from "node:assert/strict";
import { type Problem, type Result, type Run, type SolveOptions, type Space, solve } from "@grid/search";

/** Calls `look` with the space and run that a strategy gets, and claims no proof. */
export function inside<State, Action>(
  problem: Problem<State, Action>,
  look: (space: Space<State, Action>, run: Run<State, Action>) => void,
  options: SolveOptions<State, Action> = {},
): Result<State, Action> {
  let hasEnded = false;
  const result = solve(problem, {
    ...options,
    strategy: {
      name: "inside",
      *search(space, run) {
        if (run.due()) yield;
        look(space, run);
        hasEnded = true;
        return false;
      },
    },
  });
  assert.ok(hasEnded, `the checks were cut short by ${result.stoppedBy}`);
  return result;
}
