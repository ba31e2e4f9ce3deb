import type { IndexedPlan } from "../division.ts";
import { ProblemError } from "../errors.ts";
import { scorePlan } from "../plans/score-plan.ts";
import type { Problem } from "../problem.ts";
import type { Plan } from "../result.ts";
import { spaceOf } from "../run/problem-space.ts";
import { playPlan } from "../toolkit/play-plan.ts";
import { indexOfMove } from "../toolkit/same-content.ts";
import { comparePaths } from "./split-piece.ts";

export function unrepeatable(): ProblemError {
  return new ProblemError(
    "actions",
    "a worker's plan cannot be played here: the puzzle is not deterministic",
  );
}

/** The actions that a path of indexes stands for. They need not be a whole plan. */
export function actionsAlong<State, Action>(
  problem: Problem<State, Action>,
  path: readonly number[],
): Action[] {
  let state = problem.initial;
  return path.map((index) => {
    const choices = [...problem.actions(state)];
    if (index >= choices.length) throw unrepeatable();
    state = problem.apply(state, choices[index]);
    return choices[index];
  });
}

/** Plays a path of action indexes. */
export function planAlong<State, Action>(
  problem: Problem<State, Action>,
  path: readonly number[],
): Plan<State, Action> {
  const actions = actionsAlong(problem, path);
  const { score, states, isComplete } = scorePlan(problem, actions, { allowsUnlisted: true });
  if (!isComplete) throw unrepeatable();
  return { score, actions, state: states[actions.length] };
}

/** The inverse of {@link planAlong}. */
export function pathOf<State, Action>(problem: Problem<State, Action>, actions: readonly Action[]): number[] {
  const space = spaceOf(problem);
  let state = problem.initial;
  return actions.map((action) => {
    const index = indexOfMove(space, state, space.actions(state), action);
    if (index < 0) throw unrepeatable();
    state = problem.apply(state, action);
    return index;
  });
}

/** A whole plan as plain data. */
export function indexedPlan(problem: Problem<unknown, unknown>, actions: readonly unknown[]): IndexedPlan {
  const { cost, rounding, path, isComplete } = playPlan(spaceOf(problem), actions);
  if (!isComplete) throw unrepeatable();
  return { cost, rounding, path };
}

/** The plan that one thread would end with: the earlier in action order, unless the later beats it. */
export function betterPlan(a: IndexedPlan | undefined, b: IndexedPlan | undefined): IndexedPlan | undefined {
  if (a === undefined || b === undefined) return a ?? b;
  const [earlier, later] = comparePaths(a.path, b.path) <= 0 ? [a, b] : [b, a];
  return earlier.cost - later.cost > (later.rounding ?? 0) ? later : earlier;
}
