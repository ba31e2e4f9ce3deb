import type { OptionSpec, OptionValues } from "@grid/search";
import type { Meter } from "@grid/search/toolkit";
import type { Turn } from "./game.ts";

/** A strategy's view of a game: arrays, defaults filled in, numbers checked. */
export interface Rules<State, Action> {
  /** The position to find a move in. */
  readonly initial: State;
  /** Which optional methods the game has. `bounds` is either of `atLeast` and `atMost`. */
  readonly has: Readonly<Record<"step" | "estimate" | "key" | "bounds" | "candidates", boolean>>;
  /** Whether the game promises that no play goes on for ever. */
  readonly alwaysEnds: boolean;
  /** Whether the game promises that its score favours a quick win, so that pace needs no search. */
  readonly countsMoves?: boolean;
  /** The game's own figure for the size of a state, if any. */
  readonly stateBytes: number | undefined;
  /** Who moves. */
  turn(state: State): Turn;
  /** Every legal move; none if the game is over. */
  actions(state: State): readonly Action[];
  /** The moves worth a search; none if the game is over. */
  candidates(state: State): readonly Action[];
  /** The moves to follow past the horizon. It is there only if the game has it. */
  forcing?(state: State): readonly Action[];
  /** The state after a move. Pass a `spare` only if nothing holds it. */
  apply(state: State, action: Action, spare?: State): State;
  /** What a move adds to max's score. It is finite. */
  step(state: State, action: Action, next: State): number;
  /** The value of a finished game. */
  value(state: State): number;
  /** The probability of each of a chance state's actions, which sum to 1. They are written into `into`, if given. */
  probabilities(state: State, actions: readonly Action[], into?: number[]): number[];
  /** A guess at the future of an unfinished game, within its bounds. */
  estimate(state: State): number;
  /** What the future cannot go below. */
  atLeast(state: State): number;
  /** What the future cannot go above. */
  atMost(state: State): number;
  /** The state's key, which may be overwritten: give it to a `PackedKey` at once. Call it only if `has.key`. */
  key(state: State): unknown;
}

/** What a search makes of a position. */
export interface Verdict<Action> {
  /** The position's future, for max. */
  readonly score: number;
  /** Whether that is its exact value, and the line's first move achieves it. Following proven moves ends the game. */
  readonly proven: boolean;
  /** The best play that it foresees, up to the first chance move. It is empty only where nobody has a choice. */
  readonly line: readonly Action[];
  /** How many moves it looked ahead. */
  readonly depth: number;
  /**
   * Present if the side that is ahead can force the end with that score: in how many moves of both sides. A limit
   * may leave it above the fewest.
   */
  readonly movesLeft?: number;
}

/** A strategy's link to the driver, which keeps the limits, the statistics and the verdict. */
export interface GameRun<Action> extends Meter {
  /** The most moves to look ahead, or `Infinity`. */
  readonly maxDepth: number;
  /** Whether a limit on time or nodes will end the search, so that a good guess matters more than a proof. */
  readonly hasDeadline: boolean;
  /** Present if the caller wants one of the equally good moves at random: a seed for this move. */
  readonly seed?: number | undefined;
  /** Gives a verdict, in place of the last. A limit may strike at any node, so report early and often. */
  report(verdict: Verdict<Action>): void;
  /** For a strategy that stands for others: names the one at work, for the result. */
  credit(strategy: string): void;
  /** The one instance of a class that a `Player` keeps from move to move, such as a table. It is made on first use. */
  kept<Kept>(kind: new () => Kept): Kept;
}

/** What `rankMoves` asks of a strategy. */
export interface RankRequest<Action> {
  /** The legal moves. */
  readonly moves: readonly Action[];
  /** Gives a verdict for each, in their order, whose line starts with it. */
  report(verdicts: readonly Verdict<Action>[]): void;
}

/** A way to find a move. Leave out the type arguments if it suits any game. */
export interface GameStrategy<State = unknown, Action = unknown> {
  /** Its name in results and on the command line. */
  readonly name: string;
  /**
   * Searches from `rules.initial`, where the game is not over, and yields whenever `run.due()`. A limit ends it by
   * an exception, which it must let pass.
   */
  search(rules: Rules<State, Action>, run: GameRun<Action>): Generator<undefined, void, undefined>;
  /** The same for every legal move of a side. Default: `search` runs after each move, one move deeper each time. */
  rank?(
    rules: Rules<State, Action>,
    run: GameRun<Action>,
    request: RankRequest<Action>,
  ): Generator<undefined, void, undefined>;
  /** Its options by name. Each becomes a flag. It needs `withOptions`. */
  readonly optionSpecs?: Readonly<Record<string, OptionSpec<number | string | boolean>>>;
  /** The same strategy with other options. It gets every one of them, checked and with defaults filled in. */
  withOptions?(values: OptionValues): GameStrategy<State, Action>;
}
