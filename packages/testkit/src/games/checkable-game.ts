import type { Playable } from "@grid/puzzle";
import type { Preparation, PreparationLimits } from "@grid/search";

/** The shape of a `Game` of `@grid/play`, which states the promises. The testkit works without that package. */
export interface CheckableGame<State, Action> extends Playable<State, Action> {
  /** What a move adds to max's score. */
  step?(state: State, action: Action, next: State): number;
  /** The probability of a chance move. */
  probability?(state: State, action: Action): number;
  /** A guess at the future of an unfinished game. */
  estimate?(state: State): number;
  /** Equal keys promise the same turn and the same future. */
  key?(state: State): unknown;
  /** What a state's future cannot go below. */
  atLeast?(state: State): number;
  /** What a state's future cannot go above. */
  atMost?(state: State): number;
  /** Some of `actions`, with a best one among them. */
  candidates?(state: State): Iterable<Action>;
  /** Some of `actions`, which a search follows where it would stop short. */
  forcing?(state: State): Iterable<Action>;
  /** Promises that no play goes on for ever. */
  readonly alwaysEnds?: boolean;
  /** Says that the score already favours a quick win and a slow loss. */
  readonly countsMoves?: boolean;
  /** Slow set-up, which is run first. */
  prepare?(limits: PreparationLimits): Iterable<Preparation | undefined>;
  /** The bytes that one held state counts against the memory cap. */
  readonly stateBytes?: number;
}
