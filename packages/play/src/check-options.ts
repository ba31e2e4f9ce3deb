import { badOption, warnOfMisspellings } from "@grid/search/toolkit";
import type { MoveOptions } from "./move.ts";

export function checkOptions<State, Action>(options: MoveOptions<State, Action>): void {
  const { maxDepth = Infinity, strategy, tolerance = 0, stopAt } = options;
  warnOfMisspellings(options, "option", {
    maxDepth: ["depth", "depthLimit", "plies"],
    strategy: ["algorithm"],
  });
  if (maxDepth !== Infinity && !(Number.isInteger(maxDepth) && maxDepth >= 0))
    throw badOption("maxDepth", "a whole number, 0 or more", maxDepth);
  if (strategy !== undefined && (typeof strategy === "string" || typeof strategy?.search !== "function"))
    throw badOption("strategy", "a game strategy, such as the result of calling alphaBeta()", strategy);
  // Options that are shared with a puzzle may hold its `stopAt`.
  if (stopAt !== undefined && stopAt !== "decided" && stopAt !== "first" && typeof stopAt !== "number")
    throw badOption("stopAt", '"decided"', stopAt);
  if (!(typeof tolerance === "number" && tolerance >= 0))
    throw badOption("tolerance", "a number, 0 or more", tolerance);
}
