/** Names a state. Keys are compared by content: `1` is not `"1"`, `0` is `-0`, and equal bytes are equal. */
export type Key = number | string | bigint | Uint8Array;

/**
 * Numbers, strings, bigints, booleans, `null`, `undefined`, arrays, typed arrays, plain objects, `Set`, `Map` and
 * `BitSet`, nested. It is compared by content: the order of properties, members and entries does not matter.
 */
// biome-ignore lint/suspicious/noExplicitAny: nothing else both admits a state declared as an interface, and can be read as a Key.
export type PlainData = any;

/** How far slow set-up has come. */
export interface Preparation {
  /** What is being done, such as "building tables". */
  readonly task: string;
  /** The part that is done, from 0 to 1. */
  readonly done: number;
}

/** The limits of the search that a problem prepares for, so that it can choose what to build. */
export interface PreparationLimits {
  /** The memory cap. */
  readonly memoryLimitBytes: number;
  /** The time limit, or `Infinity`. */
  readonly timeLimitMs: number;
}

/** Lets one state stand in for another that can do no better. */
export interface Dominance<State> {
  /** Only states of one group are compared. */
  group(state: State): PlainData;
  /** Promises that `a`'s future is at least as good as `b`'s. The engine compares scores so far itself. */
  dominates(a: State, b: State): boolean;
}

/** A move that leads to a state, and where from. */
export interface Predecessor<State, Action> {
  /** The state before. */
  readonly state: State;
  /** The move, as `actions` lists it there. */
  readonly action: Action;
}

/** The problem seen from its goals, for a search from both ends. */
export interface Backward<State, Action> {
  /** Every goal. */
  readonly goals: readonly State[];
  /** Every move that leads to a state. */
  predecessors(state: State): Iterable<Predecessor<State, Action>>;
}

/** Promises that each move, even one that reaches a goal, can be undone by a move of the same cost. */
export interface Reversible<State> {
  /** Every goal. */
  readonly goals: readonly State[];
}

/**
 * A puzzle, described once for every strategy. All methods are deterministic.
 *
 * A plan is a list of actions. Its score is `step` summed first to last, plus `value` of its last state.
 * With neither method each action counts 1; with one, the other counts 0.
 *
 * A state's *future* is the best that its remaining steps plus the **whole** final `value` can come to.
 * So a running total belongs in `step`. If it is in `value`, `key`, `bound` and `dominance` must count it.
 */
export interface Problem<State, Action> {
  /** Whether a higher or a lower score is better. */
  readonly objective: "maximize" | "minimize";
  /** Where every plan starts. */
  readonly initial: State;
  /** The moves from a state, in the order to try them. Arrays are fastest, and the engine may keep them. */
  actions(state: State): Iterable<Action>;
  /**
   * The state after a move. It never changes `state`, and may return it for a move that does nothing.
   * `spare` is an earlier result that nothing holds any more: overwrite and return it, or ignore it.
   */
  apply(state: State, action: Action, spare?: State): State;

  /** What a move adds to the score. The worst infinity means that the move is impossible. */
  step?(state: State, action: Action, next: State): number;
  /** What ending in a state adds to the score. The worst infinity means that no plan ends there. */
  value?(state: State): number;
  /** With this, a plan ends at the first goal it meets, and only there. Without it, a plan ends anywhere. */
  isGoal?(state: State): boolean;
  /** The most actions in a plan. Default: no limit. */
  readonly maxDepth?: number;

  /** Equal keys promise equal futures, for every number of moves left. It is copied at once. */
  key?(state: State): PlainData;
  /** An optimistic estimate of the future. `movesLeft` is `Infinity` without a `maxDepth`. */
  bound?(state: State, movesLeft: number): number;
  /** Cuts states that a finished one outdoes. */
  readonly dominance?: Dominance<State>;
  /**
   * Promises that `action`, straight after `previous`, only restores the state before and gains nothing.
   * `idaStar` and `iterativeDeepening`, which keep no table, then skip it.
   */
  undoes?(action: Action, previous: Action): boolean;
  /** Lets `bidirectional` search from the goals too. States with equal keys must then have the same moves. */
  readonly backward?: Backward<NoInfer<State>, NoInfer<Action>>;
  /** All that `backward` gives, with no predecessors to write. It needs a `key`. */
  readonly reversible?: Reversible<NoInfer<State>>;

  /** Slow set-up, run before a search and under its limits. Yield every few milliseconds. */
  prepare?(limits: PreparationLimits): Iterable<Preparation | undefined>;
  /** The bytes that one held state counts against the memory cap. Default: estimated from samples. */
  readonly stateBytes?: number;
}
