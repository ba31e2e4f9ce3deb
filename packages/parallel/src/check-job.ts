import { describe, type Misspellings, warnOfMisspellings } from "@grid/search/toolkit";
import type { Job, ModuleJob, StrategyChoice } from "./job.ts";

const RIGHT_CALL =
  'Threads cannot be sent functions, so put the problem in a module, as "export default (input) => problem", ' +
  'and pass { module: new URL("./problem.js", import.meta.url), input }';
const RIGHT_PLUG_IN_CALL =
  'Threads cannot be sent functions, so pass its module and a case: { puzzle: new URL("./plug-in.js", import.meta.url), input: text }';

const MISPLACED: Misspellings = {
  input: ["inputs", "data", "args"],
  "it as an option, in the second argument": [
    "threads",
    "strategy",
    "timeLimitMs",
    "nodeLimit",
    "checkpoint",
  ],
};

export function isModuleJob(job: Job | ModuleJob): job is ModuleJob {
  return !("puzzle" in job && job.puzzle !== undefined);
}

function isName(value: unknown): boolean {
  return typeof value === "string" || value instanceof URL;
}

function refuse(expected: string, found: unknown): never {
  const { parse, actions } = Object(found) as Record<string, unknown>;
  const isPlugIn = typeof parse === "function";
  const what = isPlugIn ? "a plug-in" : typeof actions === "function" ? "a problem" : describe(found);
  throw new TypeError(`expected ${expected}; found ${what}. ${isPlugIn ? RIGHT_PLUG_IN_CALL : RIGHT_CALL}`);
}

/** A job that can be sent to a thread. It refuses what the types would have refused, and shows the right call. */
export function sendable(job: Job | ModuleJob): Job | ModuleJob {
  const { module, puzzle } = Object(job) as Partial<Job & ModuleJob>;
  if (module === undefined && puzzle === undefined) refuse("a job", job);
  if (!isName(puzzle ?? module)) refuse("a job to name its module by a URL or a path", puzzle ?? module);
  warnOfMisspellings(job, "job's", MISPLACED);
  if (!isModuleJob(job)) return { puzzle: String(puzzle), input: job.input, options: job.options };
  try {
    return { module: String(module), input: structuredClone(job.input) };
  } catch (cause) {
    const message = `expected a job's input to be plain data, which structuredClone takes: ${(cause as Error).message}`;
    throw new TypeError(message, { cause });
  }
}

export function demandName({ strategy }: StrategyChoice): void {
  if (strategy === undefined || typeof strategy === "string") return;
  const { name = "ida-star" } = Object(strategy) as { name?: string };
  throw new TypeError(
    `expected a strategy's name; found ${describe(strategy)}. Threads cannot be sent functions, so pass ` +
      `{ strategy: "${name}", strategyOptions }. One of your own goes in the module: export const strategies = [yours]`,
  );
}
