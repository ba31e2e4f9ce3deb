import type { Level } from "./levels.ts";

export interface Question {
  /** Grid's own move, or the value of every column that has room. */
  readonly wanted: "move" | "values";
  /** The columns played so far, of a game that is not over. */
  readonly played: readonly number[];
  /** For the move. Values are always the best that Grid can give. */
  readonly level: Level;
  /** For the move, or for all the columns together. */
  readonly timeLimitMs: number;
}

/** What a column is worth to the side that would play it. */
export interface Value {
  readonly column: number;
  readonly score: number;
  readonly proven: boolean;
}

/** The column that Grid plays, or every column with the best first. */
export type Answer = readonly Value[];
