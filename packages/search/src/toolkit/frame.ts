import type { SearchNode } from "../pruner.ts";
import type { PackedKey } from "./packed-key.ts";
import type { PathCost } from "./rounding.ts";
import { Successors } from "./successors.ts";

/** One level of a {@link Stack}, reused for every state at its depth. Extend it with what a search keeps there. */
export class Frame<State, Action> extends Successors<State, Action> implements SearchNode<State>, PathCost {
  /** The level before. */
  readonly parent: this | undefined;
  /** The level after, once the search has been that deep. */
  child: this | undefined = undefined;
  readonly depth: number;
  readonly movesLeft: number;
  /** The cost of the move from the parent; `Infinity` if it is impossible. */
  step = 0;
  cost = 0;
  rounding = 0;
  /** Whether another piece takes some of its actions, so that this search of it proves nothing. */
  isShared = false;
  /** Its key, once `Stack.packKey` or `Stack.findRepeat` has been called for it. */
  key: PackedKey | undefined = undefined;
  /** Its id in a trace. */
  id = 0;

  constructor(state: State, parent: Frame<State, Action> | undefined, maxDepth: number) {
    super(state);
    this.parent = parent as this | undefined;
    this.depth = parent === undefined ? 0 : parent.depth + 1;
    this.movesLeft = maxDepth - this.depth;
  }
}
