import type { StopReason } from "@grid/search";
import type { Town } from "./towns.ts";

export interface Question {
  readonly towns: readonly Town[];
}

/** How the search stands. */
export interface Report {
  readonly elapsedMs: number;
  /** The best tour so far. */
  readonly tour: readonly number[];
  readonly score: number;
  readonly bound?: number;
  readonly gap?: number;
  /** Why the search ended, if it has. */
  readonly ending?: "proof" | StopReason;
}
