import type { Game } from "@grid/play";

export type AnyGame = Game<unknown, unknown>;

/** Whether `parse` gave a game. A problem may have a `turn` of its own, but it always has an objective. */
export function isGame(parsed: unknown): parsed is AnyGame {
  const { turn, objective } = Object(parsed) as Record<string, unknown>;
  return typeof turn === "function" && objective === undefined;
}
