import { badOption } from "../messages.ts";
import type { SolveOptions } from "../options.ts";
import { type Misspellings, warnOfMisspellings } from "../toolkit/misspelling.ts";

const MISSPELT_LIMITS: Misspellings = {
  timeLimitMs: [
    "timeLimit",
    "timeLimitMS",
    "timeout",
    "timeoutMs",
    "maxTime",
    "maxTimeMs",
    "timeMs",
    "deadline",
  ],
  nodeLimit: ["maxNodes", "nodes", "nodesLimit", "maxStates", "maxExpansions", "maxIterations"],
  memoryLimitBytes: ["memoryLimit", "memoryLimitMb", "memoryLimitMB", "maxMemory", "memory"],
  signal: ["abortSignal"],
};

const MISSPELT_OPTIONS: Misspellings = {
  ...MISSPELT_LIMITS,
  strategy: ["algorithm"],
  "strategy: auto({ seed })": ["seed"],
  startFrom: ["warmStart", "initialPlan"],
  "solveParallel, of @grid/parallel": ["checkpoint"],
  "maxDepth, in the problem": ["depth", "maxDepth", "depthLimit"],
};

/** The memory cap where none is set. */
export const DEFAULT_MEMORY_BYTES: number = 2 ** 30;

function checkLimit(name: string, limit: unknown): void {
  if (limit !== undefined && !(typeof limit === "number" && limit >= 0))
    throw badOption(name, "a number, 0 or more", limit);
}

const COMMON_OPTIONS: ReadonlySet<string> = new Set(["strategy", "stopAt", ...Object.keys(MISSPELT_LIMITS)]);

export function warnOfMisspeltLimits(limits: object): void {
  warnOfMisspellings(limits, "option", MISSPELT_LIMITS);
}

/** Checks the options of a search as `solve` does. It throws for a bad value, and warns of a misspelt name. */
export function checkOptions<State, Action>(options: SolveOptions<State, Action>): void {
  // Looking for every misspelling would double the time of a tiny search.
  for (const name in options) {
    if (COMMON_OPTIONS.has(name)) continue;
    warnOfMisspellings(options, "option", MISSPELT_OPTIONS);
    break;
  }
  checkLimit("timeLimitMs", options.timeLimitMs);
  checkLimit("nodeLimit", options.nodeLimit);
  checkLimit("memoryLimitBytes", options.memoryLimitBytes);
  checkLimit("stopAtGap", options.stopAtGap);
  const { stopAt, strategy, startFrom, repair } = options;
  if (repair !== undefined && typeof repair !== "boolean") throw badOption("repair", "true or false", repair);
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
