import type { Piece } from "../division.ts";
import type { Stats } from "../result.ts";

/** A plan as plain data. */
export interface Incumbent {
  readonly cost: number;
  /** The index of each action in its state's list. */
  readonly path: readonly number[];
}

/** A piece of a search, with all that a worker needs to know of the rest. */
export interface Task {
  readonly piece: Piece;
  /** Present for iterative deepening. */
  readonly round?: { readonly floor: number; readonly limit: number; readonly checksCycles: boolean };
  /** The most states to expand before handing the rest back. */
  readonly nodeLimit: number;
}

/** All that came of a task, as one value. */
export interface Report {
  /** What is left of the piece, in action order. */
  readonly rest: readonly Piece[];
  /** The best plan that the worker knew, which may be the one that it was given. */
  readonly best?: Incumbent;
  /** A cost that no plan of the whole search can go below. */
  readonly floor: number;
  /** For iterative deepening, the least estimate that was past the limit. */
  readonly nextLimit: number;
  /** For counting, the plans found. */
  readonly count: bigint;
  /** Why the search cannot go on in pieces: a worker's memory is full, or it met cycles that need one table. */
  readonly setback?: "memory" | "cycles";
  readonly stats: Stats;
}
