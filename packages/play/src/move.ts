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
  /** Advice, such as what would have given a proof. It is absent if there is none. */
  readonly hints?: readonly string[];
}

/** One of a position's legal moves, and what it is worth. */
export interface RankedMove<Action> extends Verdict<Action> {
  /** The move, with which `line` starts. */
  readonly action: Action;
}

/** Every legal move of a position. */
export interface Ranking<Action> extends Pick<Move<Action>, "strategy" | "stoppedBy" | "stats"> {
  /** The best for the mover first, pace included. There are none if the game is over or chance moves. */
  readonly moves: readonly RankedMove<Action>[];
  /** How many moves it looked ahead for all that are not proven. */
  readonly depth: number;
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
  /** A whole number. It picks at random among the moves that are equally good. The same seed gives the same games. */
  readonly seed?: number;
  /** Above 0, it picks at random among the moves that score within this of the best. Default: 0. */
  readonly tolerance?: number;
  /** With `"decided"`, a position with one legal move or candidate gets no search. */
  readonly stopAt?: "decided";
  /** For `bestMoveInSteps`: how long each step searches. Default: 1. */
  readonly stepMs?: number;
  /** Called about ten times a second. */
  readonly onProgress?: (progress: MoveProgress<Action>) => void;
}
