import type { Host, OptionValues, Puzzle } from "@grid/puzzle";
import type { Limits, SolveOptions } from "@grid/search";

/** A problem as plain data. Functions cannot be sent, so each thread imports the module and makes the problem itself. */
export interface ModuleJob {
  /**
   * A URL, a path, or the name of a package. Its default export is a function, perhaps asynchronous, from `input` to
   * a `Problem`. It may also export `strategies`, a list of its own.
   */
  readonly module: string | URL;
  /** Anything that `structuredClone` takes. */
  readonly input?: unknown;
}

/** The same for a plug-in, which each worker loads to parse the text. */
export interface Job {
  /** The plug-in: a URL, a path, or the name of a package. */
  readonly puzzle: string | URL;
  /** One case. */
  readonly input: string;
  /** The puzzle's options. Default: its defaults. */
  readonly options?: OptionValues;
  /** How many more cases the pool will be given, for the plug-in's `Host`. Default: unknown. */
  readonly casesToCome?: number;
}

/** A strategy as plain data. */
export interface StrategyChoice {
  /** The name of a built-in strategy, or of one that the puzzle or module brings. Default: the puzzle's, or `"auto"`. */
  readonly strategy?: string;
  /** The options that the strategy declares. Default: its defaults. */
  readonly strategyOptions?: OptionValues;
  /** For `"a-star"`. */
  readonly weight?: number;
  /** For `"beam"`. */
  readonly width?: number;
}

/** Options of a count on several workers. `memoryLimitBytes` is the total of one machine's threads. */
export interface ParallelLimits extends Limits {
  /** Called if the search cannot be divided, with the reason, before it runs on this thread alone. */
  readonly onUndivided?: (reason: string) => void;
}

/** Options of a search on several workers. */
export interface ParallelOptions
  extends ParallelLimits,
    StrategyChoice,
    Pick<SolveOptions, "stopAt" | "stopAtGap" | "startFrom" | "repair" | "onImprove"> {}

/** Lets a search on threads go on later. */
export interface Checkpointing {
  /** A file that keeps its progress, and from which the same call goes on. Default: none. */
  readonly checkpoint?: string | URL;
}

/** What a module exports to load plug-ins in a way of its own. */
export interface Loader {
  /** Finds the puzzle that a job names. */
  loadPuzzle(name: string): Promise<Puzzle>;
  /**
   * The path or `file:` URL of the module that `loadPuzzle` loads, so that a cluster can tell plug-ins apart
   * by their source. Default: none, and a puzzle goes by its name and version alone.
   */
  locate?(name: string): string | undefined | Promise<string | undefined>;
  /** Passed to each puzzle's `parse`. */
  readonly host?: Host;
}
