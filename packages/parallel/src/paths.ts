import { isDeepStrictEqual } from "node:util";
import { type Plan, type Problem, ProblemError } from "@grid/search";

type AnyProblem = Problem<unknown, unknown>;

function unrepeatable(): ProblemError {
  return new ProblemError(
    "actions",
    "a worker's plan cannot be played here: the puzzle is not deterministic",
  );
}

/** Plays a path of action indexes. */
export function planAlong(problem: AnyProblem, path: readonly number[]): Plan<unknown, unknown> {
  let state = problem.initial;
  let steps = 0;
  const actions = path.map((index) => {
    const choices = [...problem.actions(state)];
    if (index >= choices.length) throw unrepeatable();
    const next = problem.apply(state, choices[index]);
    steps += problem.step?.(state, choices[index], next) ?? (problem.value ? 0 : 1);
    state = next;
    return choices[index];
  });
  if (problem.isGoal && !problem.isGoal(state)) throw unrepeatable();
  return { score: steps + (problem.value?.(state) ?? 0), actions, state };
}

/** The inverse of `planAlong`. */
export function pathOf(problem: AnyProblem, actions: readonly unknown[]): number[] {
  let state = problem.initial;
  return actions.map((action) => {
    const choices = [...problem.actions(state)];
    const index = choices.includes(action)
      ? choices.indexOf(action)
      : choices.findIndex((other) => isDeepStrictEqual(other, action));
    if (index < 0) throw unrepeatable();
    state = problem.apply(state, action);
    return index;
  });
}
