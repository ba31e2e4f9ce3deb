import type { SolveOptions } from "../options.ts";

export type Objective = "maximize" | "minimize";

/** Turns a cost into a score, or back. It never gives -0. */
export function flip(objective: Objective, amount: number): number {
  return objective === "minimize" ? amount + 0 : 0 - amount;
}

/** A plan that costs this or less ends the search. */
export function targetCost(objective: Objective, stopAt: SolveOptions["stopAt"]): number {
  return stopAt === undefined ? -Infinity : stopAt === "first" ? Number.MAX_VALUE : flip(objective, stopAt);
}

/** How far a cost is above a bound, as a share of the larger of their sizes. `undefined` unless both are known. */
export function gapOf(cost: number, lowerBound: number): number | undefined {
  if (cost === Infinity || lowerBound === -Infinity) return undefined;
  return lowerBound >= cost ? 0 : (cost - lowerBound) / Math.max(Math.abs(cost), Math.abs(lowerBound));
}
