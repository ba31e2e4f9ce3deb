import type { MoveOptions } from "@grid/play";

export type Level = "easy" | "medium" | "hard";

/** How a level falls short of Grid's best. A tolerance below 1 never gives up a win that it sees. */
export const HANDICAPS: Readonly<Partial<Record<Level, Pick<MoveOptions, "maxDepth" | "tolerance">>>> = {
  easy: { maxDepth: 1, tolerance: 0.6 },
  medium: { maxDepth: 4, tolerance: 0.15 },
};
