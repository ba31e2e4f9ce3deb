import type { OptionValues } from "@grid/search";
import type { Host, PuzzleDefinition } from "./puzzle.ts";

/** The members that every `Game` of `@grid/play` has. */
export interface Playable<State, Action> {
  /** The position to find a move in. */
  readonly initial: State;
  /** Who moves in a state. */
  turn(state: State): "max" | "min" | "chance";
  /** The moves from a state. With none, the game is over. */
  actions(state: State): Iterable<Action>;
  /** The state after a move. */
  apply(state: State, action: Action, spare?: State): State;
  /** The value of a finished game, for max. */
  value(state: State): number;
}

/** A game's plug-in. It has the shape of a puzzle's, and a case is a position. Scores are for max. */
export type GamePlugin<State = unknown, Action = unknown, Options = OptionValues> = Omit<
  PuzzleDefinition<State, Action, Options>,
  "parse" | "strategies" | "noSolution"
> & {
  /** Turns one position into a `Game`, or throws an `InputError`. An empty text is the opening position. */
  parse(text: string, options: Options, host?: Host): Playable<State, Action>;
  /** Says that only max and chance move, so that `grid play` offers no other side. */
  readonly solitaire?: boolean;
  /** `GameStrategy`s of its own, which `--strategy` finds by name. */
  readonly strategies?: readonly {
    /** Its name in results and on the command line. */
    readonly name: string;
  }[];
};

/** Returns its argument, with its types inferred and checked. */
export function defineGamePlugin<State, Action, Options = Record<never, never>>(
  plugin: GamePlugin<State, Action, Options>,
): GamePlugin<State, Action, Options> {
  return plugin;
}
