import { ProblemError } from "../errors.ts";
import type { Backward, Predecessor } from "../problem.ts";
import type { Space } from "../strategy.ts";
import { spaceWith } from "./space-with.ts";

/** The index of the cheapest move to a state with the key of `target`, or -1. */
function indexOfMoveTo<State, Action>(space: Space<State, Action>, state: State, target: State): number {
  const key = space.key(target);
  let [best, least] = [-1, Infinity];
  for (const [index, action] of space.actions(state).entries()) {
    const next = space.apply(state, action);
    const step = space.key(next) === key ? space.stepCost(state, action, next) : Infinity;
    if (step < least) [best, least] = [index, step];
  }
  return best;
}

/** The cheapest move to a state with the key of `target`, which `reversible` has promised. It throws if there is none. */
export function moveBack<State, Action>(space: Space<State, Action>, state: State, target: State): Action {
  const index = indexOfMoveTo(space, state, target);
  if (index >= 0) return space.actions(state)[index];
  throw new ProblemError(
    "reversible",
    "the problem is said to be reversible, but no move undoes one of its moves",
  );
}

/** What `reversible` stands for, to a strategy that asks for `backward`. */
export function backwardByUndoing<State, Action>(
  space: Space<State, Action>,
  goals: readonly State[],
): Backward<State, Action> {
  return {
    goals,
    predecessors: (state) =>
      space.actions(state).flatMap((action) => {
        const before = space.apply(state, action);
        const isPossible = space.stepCost(state, action, before) < Infinity;
        return isPossible ? [{ state: before, action: moveBack(space, before, state) }] : [];
      }),
  };
}

/** The moves of a space that has a `backward`, reversed. No plan ends in it, and a move from a goal is impossible. */
export function reverseOf<State, Action>(space: Space<State, Action>): Space<State, unknown> {
  const reverse = spaceWith(space, {
    costIsLength: false,
    dominance: undefined,
    has: { ...space.has, isGoal: true, bound: false, undoes: false },
    stepCost: (state, action, before) =>
      space.isGoal(before) ? Infinity : space.stepCost(state, action, before),
    isGoal: () => false,
    floor: () => 0,
  });
  if (space.isReversible) return reverse;
  const backward = space.backward as Backward<State, Action>;
  const byPredecessors: Space<State, Predecessor<State, Action>> = {
    ...(reverse as Space<State, never>),
    actions: (state) => [...backward.predecessors(state)],
    apply: (_, { state }) => state,
    stepCost: (state, { action }, before) =>
      space.isGoal(before) ? Infinity : space.stepCost(before, action, state),
  };
  return byPredecessors;
}
