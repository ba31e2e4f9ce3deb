import type { Preparation, PreparationLimits } from "@grid/search";

/** Who moves: the side that wants a high score, the side that wants a low one, or the dice. */
export type Turn = "max" | "min" | "chance";

/**
 * A game, described once for every strategy. All methods are deterministic.
 *
 * Every score is for max. That of a finished game is `step` summed over its moves, plus `value` of its last state.
 * A state's *future* is what the remaining steps and the final value come to when both sides play their best,
 * averaged over chance. Endless play has no score.
 */
export interface Game<State, Action> {
  /** The position to find a move in. */
  readonly initial: State;
  /** Who moves in a state. A side may move twice running. */
  turn(state: State): Turn;
  /** The moves from a state, the likeliest best first. With none, the game is over. Arrays are fastest. */
  actions(state: State): Iterable<Action>;
  /**
   * The state after a move. It never changes `state`.
   * `spare` is an earlier result that nothing holds any more: overwrite and return it, or ignore it.
   */
  apply(state: State, action: Action, spare?: State): State;
  /** The value of a finished game, for max. It may be infinite. */
  value(state: State): number;

  /** What a move adds to max's score. Default: 0. */
  step?(state: State, action: Action, next: State): number;
  /** The probability of a chance move. Those of one state sum to 1. Default: all are equal. */
  probability?(state: State, action: Action): number;
  /** A guess at the future of an unfinished game, where a search stops short. Default: 0. */
  estimate?(state: State): number;
  /**
   * Some of `actions`, such as captures. Where a search would stop short, the mover takes the better of the
   * `estimate` and these, and so on. A run of them must end. Default: none.
   */
  forcing?(state: State): Iterable<Action>;
  /** Plain data. Equal keys promise the same turn and the same future. It is copied at once. */
  key?(state: State): unknown;

  /**
   * Promises that a state's future, finished or not, is no less than this. Unless the game `alwaysEnds`, it must
   * hold however both sides play. Default: `-Infinity`.
   */
  atLeast?(state: State): number;
  /** The same promise that the future is no more than this. Default: `Infinity`. */
  atMost?(state: State): number;
  /**
   * The moves worth a search, the likeliest best first: some of `actions`, with a best one among them, and none
   * only if the game is over. Where chance moves, it must give them all. Default: `actions`.
   */
  candidates?(state: State): Iterable<Action>;
  /** Promises that no play goes on for ever. A proof then need not show that its move makes progress. */
  readonly alwaysEnds?: boolean;
  /** Says that the score already favours a quick win and a slow loss, so that no search for those follows. */
  readonly countsMoves?: boolean;
  /** Slow set-up, run before a search and under its limits. Yield every few milliseconds. */
  prepare?(limits: PreparationLimits): Iterable<Preparation | undefined>;
  /** The bytes that one held state counts against the memory cap. Default: estimated from samples. */
  readonly stateBytes?: number;
}

/**
 * Returns its argument, with `State` and `Action` inferred and any misspelt member caught.
 *
 * @example
 * ```ts
 * import { bestMove, defineGame } from "@grid/play";
 *
 * // Take 1 to 3 matches. Whoever takes the last one wins.
 * const nim = defineGame({
 *   initial: { matches: 10, isMine: true },
 *   turn: ({ isMine }) => (isMine ? "max" : "min"),
 *   actions: ({ matches }) => [1, 2, 3].filter((taken) => taken <= matches),
 *   apply: ({ matches, isMine }, taken) => ({ matches: matches - taken, isMine: !isMine }),
 *   value: ({ isMine }) => (isMine ? -1 : 1),
 *   key: (state) => state,
 * });
 * console.log(bestMove(nim).action);
 * // → 2
 * ```
 */
export function defineGame<State, Action>(game: Game<State, Action>): Game<State, Action> {
  return game;
}
