import { repaired } from "./local/repair.ts";
import { describe } from "./messages.ts";
import { flip } from "./run/scores.ts";
import type { Space } from "./strategy.ts";
import { type PlayedPlan, playPlan } from "./toolkit/play-plan.ts";

const MOST_SHOWN = 8;

function show(action: unknown): string {
  try {
    return JSON.stringify(action) ?? describe(action);
  } catch {
    return describe(action);
  }
}

function expectedAt<State, Action>(space: Space<State, Action>, state: State, depth: number): string {
  if (space.isGoal(state)) return "the end of the plan, since it has reached a goal";
  if (depth === space.maxDepth) return `the end of the plan, since maxDepth is ${depth}`;
  const possible = space
    .actions(state)
    .filter((action) => space.stepCost(state, action, space.apply(state, action)) < Infinity);
  if (possible.length === 0) return "the end of the plan, since no move is left";
  return `one of ${possible.slice(0, MOST_SHOWN).map(show).join(", ")}${possible.length > MOST_SHOWN ? ", …" : ""}`;
}

/** Plays the plan of `startFrom`. One that is illegal or unfinished is repaired on request, and otherwise an error. */
export function playStart<State, Action>(
  space: Space<State, Action>,
  plan: readonly Action[],
  repair = false,
): PlayedPlan<State, Action> {
  const played = playPlan(space, plan);
  if (repair) return played.isComplete ? played : playPlan(space, repaired(space, plan));
  const moves = played.actions.length;
  if (!played.isLegal) {
    const expected = expectedAt(space, played.states[moves], moves);
    throw new RangeError(
      `startFrom is illegal at move ${moves + 1} (index ${moves}): expected ${expected}, found ${show(plan[moves])}`,
    );
  }
  const after = `after its ${moves} ${moves === 1 ? "move" : "moves"}`;
  if (space.has.isGoal && !space.isGoal(played.states[moves]))
    throw new RangeError(
      `startFrom is unfinished: expected a goal where a plan may end, found none ${after}`,
    );
  if (!played.isComplete)
    throw new RangeError(
      `startFrom stops where no plan may end: expected a finite value ${after}, found ${flip(space.objective, Infinity)}`,
    );
  return played;
}
