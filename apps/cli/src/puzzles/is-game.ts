import type { Game } from "@grid/play";
import { BROKEN } from "../exit-status.ts";
import { Failure } from "../failure.ts";

export type AnyGame = Game<unknown, unknown>;

/** Whether `parse` gave a game. A problem may have a `turn` of its own, but it always has an objective. */
export function isGame(parsed: unknown): parsed is AnyGame {
  const { turn, objective } = Object(parsed) as Record<string, unknown>;
  return typeof turn === "function" && objective === undefined;
}

export const NO_KIND =
  "expected parse() to give a game, with a turn method, or a problem, with an objective; found neither";

/** Whether it has a start, but not what tells a game from a problem. Either may have been meant. */
export function lacksKind(parsed: unknown): boolean {
  const { initial, objective } = Object(parsed) as Record<string, unknown>;
  return initial !== undefined && objective === undefined && !isGame(parsed);
}

export function demandKind<Parsed>(parsed: Parsed): Parsed {
  if (lacksKind(parsed)) throw new Failure(NO_KIND, BROKEN);
  return parsed;
}
