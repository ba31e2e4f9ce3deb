import type { Job, ParallelOptions } from "@grid/parallel";
import type { Case } from "@grid/puzzle";
import type { SolveOptions } from "@grid/search";
import { strategyOptionsOf } from "../flags/strategy-flags.ts";
import { noteOnce } from "../terminal/output.ts";
import type { ScalingCall } from "./searcher.ts";

/** Threads load plug-ins as the command does, through this entry of the bundle. */
export const LOADER: URL = new URL("./loader.js", import.meta.url);

export function jobOf({ puzzleName, options }: ScalingCall, { text }: Case): Job {
  return { puzzle: puzzleName, input: text, options };
}

export function optionsOf({ flags }: ScalingCall, options: SolveOptions): ParallelOptions {
  const strategyOptions = options.strategy?.withOptions && strategyOptionsOf(flags);
  return { ...options, strategy: options.strategy?.name, strategyOptions, onUndivided: noteOnce };
}
