import type { Space } from "../strategy.ts";

/**
 * The cost of ending a plan in a state, or `Infinity` if none may end there. A problem with goals ends only at one.
 * Pass `isGoal` if you have asked already.
 */
export function endingOf<State>(
  space: Space<State, unknown>,
  state: State,
  isGoal: boolean = space.isGoal(state),
): number {
  return isGoal || !space.has.isGoal ? space.endCost(state) : Infinity;
}
