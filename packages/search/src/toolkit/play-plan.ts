import type { Space } from "../strategy.ts";
import { endingOf } from "./ending.ts";
import { type PathCost, roundingOf } from "./rounding.ts";
import { indexOfMove } from "./same-content.ts";

/** A plan, played as far as it is legal. Its `cost` and `rounding` include the ending. */
export interface PlayedPlan<State, Action> extends PathCost {
  /** The states along it, the first one first. */
  readonly states: State[];
  /** Its legal moves, as the space lists them. */
  readonly actions: Action[];
  /** The index of each in its state's list. */
  readonly path: number[];
  /** The cost of each. */
  readonly steps: number[];
  /** Whether no move is unlisted, impossible, or after a goal or `maxDepth`. */
  readonly isLegal: boolean;
  /** Whether it is legal, and a plan may end where it does. */
  readonly isComplete: boolean;
}

/** Plays a plan from the initial state. Its actions are matched by content, unless it `allowsUnlisted` ones. */
export function playPlan<State, Action>(
  space: Space<State, Action>,
  plan: Iterable<unknown>,
  allowsUnlisted = false,
): PlayedPlan<State, Action> {
  let state = space.initial;
  const [states, actions, path, steps]: [State[], Action[], number[], number[]] = [[state], [], [], []];
  let [cost, rounding, isLegal] = [0, 0, true];
  const add = (term: number): void => {
    cost += term;
    rounding += roundingOf(term, cost);
  };
  for (const given of plan) {
    const mayMove = actions.length < space.maxDepth && !space.isGoal(state);
    const listed = !mayMove ? [] : allowsUnlisted ? [given as Action] : space.actions(state);
    const index = indexOfMove(space, state, listed, given);
    const next = index < 0 ? state : space.apply(state, listed[index]);
    const step = index < 0 ? Infinity : space.stepCost(state, listed[index], next);
    isLegal = step < Infinity;
    if (!isLegal) break;
    add(step);
    state = next;
    states.push(state);
    actions.push(listed[index]);
    path.push(index);
    steps.push(step);
  }
  add(space.endCost(state));
  const isComplete = isLegal && endingOf(space, state) < Infinity;
  return { states, actions, path, steps, cost, rounding, isLegal, isComplete };
}
