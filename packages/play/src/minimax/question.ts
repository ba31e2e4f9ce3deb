import { ENDLESS, ESTIMATED } from "./bounds.ts";
import type { Line } from "./node.ts";

export type Overtime<State> = (
  state: State,
  window: { readonly alpha: number; readonly beta: number; readonly ply: number },
) => Generator<undefined, number, undefined>;

/** What one search is asked about a position. */
export interface Question<State> {
  /** The most moves to look ahead. */
  readonly depth: number;
  /** The window: outside it, a bound is answer enough. */
  readonly alpha: number;
  readonly beta: number;
  /** What stands for an unfinished game: `ESTIMATED`, `PESSIMISTIC` or `OPTIMISTIC`. */
  readonly horizon: number;
  /** Whether nothing may count that lies deeper, even if the table knows it. */
  readonly isStrict: boolean;
  /** Whether the side that `horizon` is against must end the game, so that the game's own bounds secure it nothing. */
  readonly mustEnd: boolean;
  /** With `mustEnd`, gives the value of an unfinished game at the horizon, as `alpha` or `beta`. */
  readonly overtime: Overtime<State> | undefined;
  /** A position that is less likely than this is searched only one move deep. */
  readonly minLikelihood: number;
  /** The index of the move to try first. Default: the table's choice. */
  readonly first: number | undefined;
  /** Called in mid-search, with the value and index of each move that beats those before it. */
  readonly onBetterMove: ((value: number, index: number) => void) | undefined;
}

/** Asks for the exact value. Other questions are told by how they differ. */
export const WHOLE_GAME: Question<unknown> = {
  depth: ENDLESS,
  alpha: -Infinity,
  beta: Infinity,
  horizon: ESTIMATED,
  isStrict: false,
  mustEnd: false,
  overtime: undefined,
  minLikelihood: 0,
  first: undefined,
  onBetterMove: undefined,
};

/** What a search found. */
export interface Answer<Action> {
  readonly value: number;
  /** In which directions `value` bounds the true value. */
  readonly proof: number;
  /** No line that went into it has more moves. */
  readonly height: number;
  /** The best move and its index. They mean nothing unless `line` has a move. */
  readonly action: Action;
  readonly index: number;
  /** Whether another move may be as good. */
  readonly hasTie: boolean;
  /** The best play, as far as it is known. */
  readonly line: Line<Action> | undefined;
}

export function movesOf<Action>(line: Line<Action> | undefined): Action[] {
  const moves: Action[] = [];
  for (let rest = line; rest !== undefined; rest = rest.rest) moves.push(rest.action);
  return moves;
}
