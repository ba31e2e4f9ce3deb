import type { Space } from "../strategy.ts";
import { passingKey } from "./raw-key.ts";

/** A space that differs from another in some members, such as its `initial` state. It has no `backward` unless given one. */
export function spaceWith<State, Action>(
  space: Space<State, Action>,
  changes: Partial<Space<State, Action>>,
): Space<State, Action> {
  return {
    objective: space.objective,
    initial: space.initial,
    maxDepth: space.maxDepth,
    has: space.has,
    costIsLength: space.costIsLength,
    dominance: space.dominance,
    stateBytes: space.stateBytes,
    actions: (state) => space.actions(state),
    apply: (state, action, spare) => space.apply(state, action, spare),
    stepCost: (state, action, next) => space.stepCost(state, action, next),
    endCost: (state) => space.endCost(state),
    isGoal: (state) => space.isGoal(state),
    floor: (state, movesLeft) => space.floor(state, movesLeft),
    key: passingKey(space),
    undoes: (action, previous) => space.undoes(action, previous),
    ...changes,
  };
}
