import type { OptionValues, Problem, Strategy } from "@grid/search";
import type { OptionSpecs } from "./options.ts";
import type { Picture } from "./picture.ts";
import type { Random } from "./random.ts";
import type { TableCache, TableSharing } from "./tables.ts";

/** One case of a longer text. */
export interface Case {
  /** The case alone, in the puzzle's exact format. */
  readonly text: string;
  /** The line of the longer text on which it starts, from 1. */
  readonly line: number;
  /** The score that the text states for it, if any. */
  readonly answer?: number;
}

/** A worked example. */
export interface Example<Options = OptionValues> {
  /** A short title. */
  readonly name: string;
  /** The case. */
  readonly input: string;
  /** Options that differ from their defaults. */
  readonly options?: Partial<Options>;
  /** The best score, where known. `grid check` confirms it. */
  readonly score?: number;
}

/** What the program that runs a puzzle can do for it. */
export interface Host {
  /** Absent where there is nowhere to keep tables. */
  readonly cache?: TableCache;
  /** What `sharedTable` works through. Absent on one thread. */
  readonly sharing?: TableSharing;
  /** How many cases of the input come after this one, which tells whether a large table would pay. Absent if unknown. */
  readonly casesToCome?: number;
  /** Tells the user how `parse` took a case that may have been meant otherwise. Absent where nobody listens. */
  note?(text: string): void;
}

/** A plug-in: a module whose default export has this shape. Only the first three members are required. */
export interface Puzzle<State = unknown, Action = unknown, Options = OptionValues> {
  /** Its name in results. */
  readonly name: string;
  /** One line on what is asked. */
  readonly description: string;
  /** Turns one case into a problem, or throws an `InputError`. */
  parse(text: string, options: Options, host?: Host): Problem<State, Action>;

  /** Change it when scores or the order of actions change: machines share a search only if theirs agree. */
  readonly version?: string;
  /** Options by name. Each becomes a flag: `maxLoad` is `--max-load`. */
  readonly options?: OptionSpecs<Options>;
  /** Cuts a text into its cases, or throws an `InputError`. Default: the whole text is one case. */
  split?(text: string): Case[];
  /** What to print for a case with no solution, which then counts as a success. `--no-solution` overrides it. */
  readonly noSolution?: string;
  /** Draws a state. In {@link definePuzzle}, it may take the case as well. */
  draw?(state: State): Picture;
  /** Spells an action, given the state that it is taken from. Default: as it is, or as JSON. */
  nameAction?(action: Action, state: State): string;
  /** Reads a move that a user typed; `undefined` if it is illegal. Default: looks among the state's actions. */
  readAction?(name: string, state: State): Action | undefined;
  /** Worked examples, the simplest first. */
  readonly examples?: readonly Example<NoInfer<Options>>[];
  /** Makes a case in the exact format and limits of the contest. */
  generate?(random: Random, options: Options): string;
  /** Yields cases simpler than this one, the boldest simplification first. */
  shrink?(text: string): Iterable<string>;
  /** Strategies of its own, which `--strategy` and `grid compare` find by name. */
  readonly strategies?: readonly Strategy<NoInfer<State>, NoInfer<Action>>[];
  /** The name of the strategy to use when none is chosen. Default: `"auto"`. */
  readonly defaultStrategy?: string;
}

/** The case that a drawn state belongs to. */
export interface DrawnCase<Options = OptionValues> {
  /** The text that `parse` was given. */
  readonly text: string;
  /** The options that `parse` was given. */
  readonly options: Options;
}

/** A plug-in as its author writes it. */
export type PuzzleDefinition<State = unknown, Action = unknown, Options = OptionValues> = Omit<
  Puzzle<State, Action, Options>,
  "draw"
> & {
  /** Draws a state of a case. */
  draw?(state: State, drawn: DrawnCase<NoInfer<Options>>): Picture;
};

/**
 * Returns its argument, with its types inferred and checked.
 *
 * @example
 * ```ts
 * import { defineProblem, definePuzzle, readNumbers } from "@grid/puzzle";
 * import { solveOrThrow } from "@grid/search";
 *
 * const coins = definePuzzle({
 *   name: "coins",
 *   description: "Pay an amount in the fewest coins.",
 *   parse: (text) =>
 *     defineProblem({
 *       objective: "minimize",
 *       initial: readNumbers(text).integer("the amount", { min: 0 }),
 *       actions: (owed) => [1, 3, 4].filter((coin) => coin <= owed),
 *       apply: (owed, coin) => owed - coin,
 *       isGoal: (owed) => owed === 0,
 *       key: (owed) => owed,
 *     }),
 * });
 * export default coins;
 *
 * console.log(solveOrThrow(coins.parse("6", {})).score);
 * // → 2
 * ```
 */
export function definePuzzle<State, Action, Options = Record<never, never>>(
  puzzle: PuzzleDefinition<State, Action, Options>,
): Puzzle<State, Action, Options>;
/** For a `draw` with an optional second parameter of its own. */
export function definePuzzle<State, Action, Options = Record<never, never>>(
  puzzle: Puzzle<State, Action, Options>,
): Puzzle<State, Action, Options>;
export function definePuzzle(puzzle: PuzzleDefinition): PuzzleDefinition {
  return puzzle;
}
