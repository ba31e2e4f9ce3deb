import { countAsync } from "@grid/search";
import { NOT_PROVEN, OK } from "../exit-status.ts";
import { type LimitFlags, limitsOf } from "../flags/search-flags.ts";
import { note, print, printJson, remark } from "../terminal/output.ts";
import { describeStats, progressLine } from "../terminal/progress.ts";
import type { PuzzleCall } from "./command.ts";
import { readBatch, type Turn } from "./each-case.ts";
import { describeStop } from "./verdict.ts";

interface CountFlags extends LimitFlags {
  readonly stats?: boolean;
  readonly json?: boolean;
}

export async function runCount(call: PuzzleCall<CountFlags>): Promise<number> {
  const { puzzle, flags } = call;
  const batch = await readBatch(call);
  const countCase = async ({ problem, label, signal }: Turn): Promise<number> => {
    const limits = { ...limitsOf(flags), signal, onProgress: progressLine(label) };
    const { count, complete, stoppedBy, stats } = await countAsync(problem, limits);
    // A count may be past what a JSON number holds exactly.
    if (flags.json)
      printJson({ puzzle: puzzle.name, count: String(count), complete, stoppedBy: stoppedBy ?? null, stats });
    else print(String(count));
    if (flags.stats) remark(`${label}count: ${describeStats(stats)}`);
    if (!complete) note(`${label}there may be more: ${describeStop(stoppedBy)}`);
    return complete ? OK : NOT_PROVEN;
  };
  const absent = { puzzle: puzzle.name, count: null, complete: false, stoppedBy: null, stats: null };
  return batch.each(countCase, () => (flags.json ? printJson(absent) : print("unknown")));
}
