import type { Cursor } from "../division.ts";
import type { Pruning, SearchNode } from "../pruner.ts";
import type { Trail } from "./trail.ts";

/** The `dependsOn` of a search that leans on nothing outside itself. */
export const NOTHING = Infinity;
/** The `dependsOn` of a search that another piece shares. */
export const OTHER_PIECE = -1;

/** One level of the depth-first stack, reused for every state at its depth. */
export class Frame<State, Action> implements SearchNode<State>, Cursor {
  readonly depth: number;
  readonly movesLeft: number;
  state: State;
  /** A state that only this frame holds, for `apply` to overwrite. */
  spare: State | undefined = undefined;
  cost = 0;
  /** The cost of the move from the parent. */
  step = 0;
  actions: readonly Action[] = [];
  next = 0;
  end = 0;
  /** Tells nodes apart, and rises in the order that they are met. */
  order = 0;
  /** The plan so far, made only when a plan through this node is offered. */
  trail: Trail<Action> | undefined = undefined;

  /** What pruners said before the search: `floor` ≤ future ≤ `ceiling`. */
  floor = -Infinity;
  ceiling = Infinity;
  /** The pruner that gave `floor`. */
  floorRule = 0;
  /** What the actions tried so far showed: none leads below `lower`, and one reaches `upper`. */
  lower = Infinity;
  upper = Infinity;
  /**
   * The earliest `order` that a cut in this subtree leant on, where the cut was not a fact about a
   * future but "this is searched elsewhere". If it precedes this node, `lower` proves nothing by itself.
   */
  dependsOn = NOTHING;

  constructor(state: State, depth: number, movesLeft: number) {
    this.state = state;
    this.depth = depth;
    this.movesLeft = movesLeft;
  }
}

/** The further hooks that a pruner needs to follow the path, as the memo does. */
export interface PathPruning<State> extends Pruning<State> {
  floor(frame: Frame<State, unknown>): number;
  /** Follows this pruner's `floor` of the same frame, if no pruner cut it. */
  open?(frame: Frame<State, unknown>): void;
  /** Called for every opened frame, whether or not its search proved anything. */
  close?(frame: Frame<State, unknown>): void;
}
