import type { Pruner } from "../../pruner.ts";

/** Cuts a state whose `bound` cannot beat the incumbent. */
export function boundPruner(): Pruner {
  return {
    name: "bound",
    missing: (space) => (space.has.bound ? [] : ["bound"]),
    start: (space) => ({ holdsStates: false, floor: (node) => space.floor(node.state, node.movesLeft) }),
  };
}
