import type { StopReason } from "@grid/search";
import type { Town } from "./towns.ts";

/** How long one search may take, so that a forgotten tab does not drain a battery. */
export const TIME_LIMIT_S = 60;

export interface Question {
  readonly towns: readonly Town[];
  /** The tour to beat. */
  readonly tour: readonly number[];
}

export type Ending = "proof" | StopReason;

export interface Standing {
  readonly elapsedMs: number;
  readonly score: number;
  readonly bound?: number;
}

/** How the search stands. */
export interface Report extends Standing {
  /** The best tour so far. */
  readonly tour: readonly number[];
  /** Why the search ended, if it has. */
  readonly ending?: Ending;
}
