import { ENDLESS, ESTIMATED } from "./bounds.ts";
import type { Line } from "./node.ts";

/** What one search is asked about a position where the game is not over. */
export interface Question {
  /** The most moves to look ahead. */
  readonly depth: number;
  /** The window: outside it, a bound is answer enough. */
  readonly alpha: number;
  readonly beta: number;
  /** What stands for an unfinished game: `ESTIMATED`, `PESSIMISTIC` or `OPTIMISTIC`. */
  readonly horizon: number;
  /** Whether nothing may count that lies deeper, even if the table knows it. */
  readonly isStrict: boolean;
  /** A position that is less likely than this is searched only one move deep. */
  readonly minLikelihood: number;
  /** The index of the move to try first. Default: the table's choice. */
  readonly first: number | undefined;
}

/** Asks for the exact value. Other questions are told by how they differ. */
export const WHOLE_GAME: Question = {
  depth: ENDLESS,
  alpha: -Infinity,
  beta: Infinity,
  horizon: ESTIMATED,
  isStrict: false,
  minLikelihood: 0,
  first: undefined,
};

/** What a search found. */
export interface Answer<Action> {
  readonly value: number;
  /** In which directions `value` bounds the true value. */
  readonly proof: number;
  /** No line that went into it has more moves. */
  readonly height: number;
  /** The best move and its index. They mean nothing where chance moves. */
  readonly action: Action;
  readonly index: number;
  /** Whether another move may be as good. */
  readonly hasTie: boolean;
  /** The best play after that move, as far as it is known. */
  readonly reply: Line<Action> | undefined;
}
