import type { Pruner } from "../../pruner.ts";
import type { Space } from "../../strategy.ts";

/** The `start` of every bound pruner, by which a search knows that it can ask the space itself. */
export function startBound(space: Space<unknown, unknown>): ReturnType<Pruner["start"]> {
  return { holdsStates: false, floor: (node) => space.floor(node.state, node.movesLeft) };
}

/** Cuts a state whose `bound` cannot beat the incumbent. */
export function boundPruner(): Pruner {
  return { name: "bound", missing: (space) => (space.has.bound ? [] : ["bound"]), start: startBound };
}
