import type { Preparation } from "@grid/search";

/** Slow set-up that ends in a value. Run it in `prepare`, with `yield*`. */
export type Preparing<Value> = Generator<Preparation | undefined, Value, undefined>;

/** Work on a table, in parts that may run in any order, or at once on several threads. */
export interface Stage {
  /** How many parts there are. Each should take about a millisecond. */
  readonly parts: number;
  /**
   * Does one part, from 0 up. It must not write a byte that another part of this stage reads or writes.
   * If any part returns a truthy value, the `yield` of the stage gives `true`.
   */
  work(part: number): unknown;
  /** How much of the table is done before this stage, and after it. Default: `[0, 1]`. */
  readonly progress?: readonly [number, number];
}

/** How a table is built. */
export interface TableRecipe {
  /** Equal names promise equal tables, among all plug-ins. Put in the puzzle, a version, and all that it depends on. */
  readonly name: string;
  /** The length of the table. */
  readonly bytes: number;
  /** The length of the memory that the stages share beside the table. Default: 0. */
  readonly scratchBytes?: number;
  /** What progress calls the work. Default: "building" and the name. */
  readonly task?: string;
  /** Whether the host's cache keeps the table between runs. Default: `false`. */
  readonly isCached?: boolean;
  /**
   * Yields the stages in order, and `undefined` as a pause in slow work of its own. Both buffers start as zeros.
   * Every thread runs this, and may be late, so only a stage's `work` may read or write them.
   */
  stages(table: ArrayBufferLike, scratch: ArrayBufferLike): Generator<Stage | undefined, void, boolean>;
}

/** Keeps tables that are slow to build from one run to the next. */
export interface TableCache {
  /** The bytes saved under a name, if they are there and whole. */
  load(name: string): Uint8Array | undefined;
  /** Like `load`, but into zeros that must fit exactly, so that threads need no copy. If it fails, they stay zeros. */
  loadInto?(name: string, bytes: Uint8Array): boolean;
  /** Saves bytes, if it can. Put a version in the name. */
  save(name: string, bytes: Uint8Array): void;
}

/** How a host with threads gives them all one copy of a table. Recipes reach it checked, with their defaults. */
export interface TableSharing {
  /** How many threads have a `memoryLimitBytes` like this one's. A shared table may use that of them all. */
  readonly threads: number;
  /** Does the work of `sharedTable`. */
  build(recipe: Required<TableRecipe>, cache: TableCache | undefined): Preparing<Uint8Array>;
  /** Does the work of `findSharedTable`. */
  find(recipe: Required<TableRecipe>, cache: TableCache | undefined): Preparing<Uint8Array | undefined>;
}
