/** One state of the search tree. */
export interface TraceEvent<Action> {
  /** What this state's children give as their `parent`. */
  readonly id: number;
  /** The parent's `id`. It is -1 for the initial state, which comes again when a strategy starts over. */
  readonly parent: number;
  /** The move from the parent. */
  readonly action?: Action;
  /** The rule that cut this branch, if one did. */
  readonly cut?: string;
}
