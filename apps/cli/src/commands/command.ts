import type { OptionValues, Puzzle } from "@grid/puzzle";
import type { Option } from "commander";

/** What the command line gave a command. */
export interface Call<Flags> {
  readonly flags: Flags;
  /** The arguments after PUZZLE, if the command takes one, and before any `--`. */
  readonly operands: readonly (string | undefined)[];
  /** The words after `--`, for a command that runs the user's program. */
  readonly program: readonly string[];
}

export interface PuzzleCall<Flags> extends Call<Flags> {
  readonly puzzle: Puzzle;
  /** The puzzle as the user named it. */
  readonly puzzleName: string;
  /** The puzzle's options that the user set. */
  readonly options: OptionValues;
}

/** A command's face. Its code is loaded only when it runs. */
export interface CommandSpec {
  readonly name: string;
  /** Its arguments in commander's notation. If the first is `<PUZZLE>` or `<GAME>`, `run` gets a `PuzzleCall`. */
  readonly operands: string;
  /** How its usage line shows the words after `--`, if it takes any. */
  readonly program?: string;
  /** Whether it takes the options of strategies as flags. */
  readonly tunesStrategies?: boolean;
  /** Whether its exit status is a verdict, so that it must run to its end even if nobody reads its output. */
  readonly givesVerdict?: boolean;
  readonly summary: string;
  readonly examples: readonly string[];
  flags(): Option[];
  load(): Promise<(call: never) => Promise<number>>;
  /** Takes the place of `load` if the cases of FILE are a game's positions. */
  loadForGame?(): Promise<(call: never) => Promise<number>>;
}
