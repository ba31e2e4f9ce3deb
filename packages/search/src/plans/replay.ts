import type { Problem } from "../problem.ts";

/** The states along a plan, the initial one first. Actions are applied as given, listed by `actions` or not. */
export function replay<State, Action>(problem: Problem<State, Action>, actions: Iterable<Action>): State[] {
  const states = [problem.initial];
  for (const action of actions) states.push(problem.apply(states[states.length - 1], action));
  return states;
}
