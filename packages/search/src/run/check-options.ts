import { badOption } from "../messages.ts";
import type { SolveOptions } from "../options.ts";

/** The memory cap where none is set. */
export const DEFAULT_MEMORY_BYTES: number = 2 ** 30;

function checkLimit(name: string, limit: unknown): void {
  if (limit !== undefined && !(typeof limit === "number" && limit >= 0))
    throw badOption(name, "a number, 0 or more", limit);
}

export function checkOptions<State, Action>(options: SolveOptions<State, Action>): void {
  checkLimit("timeLimitMs", options.timeLimitMs);
  checkLimit("nodeLimit", options.nodeLimit);
  checkLimit("memoryLimitBytes", options.memoryLimitBytes);
  checkLimit("stopAtGap", options.stopAtGap);
  const { stopAt, strategy, startFrom } = options;
  if (startFrom !== undefined && !Array.isArray(startFrom))
    throw badOption("startFrom", "an array of actions, such as a result's `actions`", startFrom);
  if (stopAt !== undefined && stopAt !== "first" && (typeof stopAt !== "number" || Number.isNaN(stopAt))) {
    throw badOption("stopAt", '"first" or a score', stopAt);
  }
  // A string has a method called `search` too.
  if (strategy !== undefined && (typeof strategy === "string" || typeof strategy?.search !== "function")) {
    throw badOption("strategy", "a strategy, such as the result of calling dfs()", strategy);
  }
}
