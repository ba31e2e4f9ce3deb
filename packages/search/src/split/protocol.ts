import type { IndexedPlan, Piece, Round, RoundReport } from "../division.ts";
import type { Stats } from "../result.ts";

/** A piece of a search, with all that a worker needs to know of the rest. */
export interface Task {
  /** What to search. */
  readonly piece: Piece;
  /** Present for a search by rounds. */
  readonly round?: Round;
  /** The most states to expand before handing the rest back. */
  readonly nodeLimit: number;
}

/** All that came of a task, as one value. */
export interface Report {
  /** What is left of the piece, in action order. */
  readonly rest: readonly Piece[];
  /** The best plan that the worker knew, which may be the one that it was given. */
  readonly best?: IndexedPlan;
  /** A cost that no plan of the whole search can go below. */
  readonly lowerBound: number;
  /** In a search that is not exact, a cost that no plan which the worker passed over can go below. */
  readonly passedOver?: number;
  /** In a search by rounds, the least f-cost that was past the limit. */
  readonly nextLimit: number;
  /** In a count, the plans found. */
  readonly count: bigint;
  /** Why the search cannot go on in pieces: a worker's memory is full, or it met cycles that need one table. */
  readonly stoppedBy?: "memory" | "cycles";
  /** The work done. */
  readonly stats: Stats;
}

/** All that a divided search needs to go on. The work of tasks that were out is to be done again. */
export interface Snapshot {
  /** The best plan, by the path with which it ties. */
  readonly best?: IndexedPlan | undefined;
  /** In a count, the plans found. */
  readonly count: bigint;
  /** There are none once the search is finished. */
  readonly unfinished: readonly Piece[];
  /** What the workers have proven. */
  readonly lowerBound: number;
  /** What the improver has proven. */
  readonly improverBound: number;
  /** As in a {@link Report}. */
  readonly passedOver: number;
  /** Present for a search by rounds. */
  readonly rounds?: RoundsSnapshot | undefined;
}

/** How far a search by rounds has come. */
export interface RoundsSnapshot {
  /** What each earlier round showed; `null` for one that was given up. */
  readonly ended: readonly (RoundReport | null)[];
  /** The limit of the round that is under way. */
  readonly limit: number;
  /** What that has shown. */
  readonly soFar: RoundReport;
}
