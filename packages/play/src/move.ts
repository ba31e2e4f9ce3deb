import type { Limits, Preparation, Stats, StopReason } from "@grid/search";
import type { GameStrategy, Verdict } from "./strategy.ts";

/** The best move found in a position. */
export interface Move<Action> extends Verdict<Action> {
  /** A legal move, even after no time at all. It is `undefined` only if the game is over or chance moves. */
  readonly action: Action | undefined;
  /** The strategy that gave it. For the default, the one that it picked. */
  readonly strategy: string;
  /** The limit that ended the search before a proof, if one did. */
  readonly stoppedBy?: StopReason;
  /** The work done. */
  readonly stats: Stats;
}

/** A search for a move, in mid-course. */
export interface MoveProgress<Action> extends Omit<Move<Action>, "stoppedBy"> {
  /** Present while the game's `prepare` runs. */
  readonly preparing?: Preparation;
}

/** How to find a move. With no limit, the default strategy goes on to a proof. */
export interface MoveOptions<State = unknown, Action = unknown> extends Omit<Limits, "onProgress"> {
  /** Default: `autoMove()`. */
  readonly strategy?: GameStrategy<State, Action>;
  /** The most moves to look ahead, those of chance included. Default: no limit. */
  readonly maxDepth?: number;
  /** Called about ten times a second. */
  readonly onProgress?: (progress: MoveProgress<Action>) => void;
}
