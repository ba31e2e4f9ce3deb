import { NOT_PROVEN, OK } from "../exit-status.ts";
import { type LimitFlags, limitsOf } from "../flags/limit-flags.ts";
import type { ScalingFlags, Searcher } from "../searchers/searcher.ts";
import { withSearcher } from "../searchers/with-searcher.ts";
import { note, print, printJson, remark } from "../terminal/output.ts";
import { describeStats, progressLine } from "../terminal/progress.ts";
import type { PuzzleCall } from "./command.ts";
import { readBatch, type Turn } from "./each-case.ts";
import { describeStop } from "./verdict.ts";

interface CountFlags extends LimitFlags, ScalingFlags {
  readonly stats?: boolean;
  readonly json?: boolean;
}

export async function runCount(call: PuzzleCall<CountFlags>): Promise<number> {
  const { puzzle, flags } = call;
  const batch = await readBatch(call);
  const countCase = async (searcher: Searcher, turn: Turn): Promise<number> => {
    const { label, signal } = turn;
    const limits = { ...limitsOf(flags), signal, onProgress: progressLine(label) };
    const { count, complete, stoppedBy, stats } = await searcher.count(turn, limits);
    // A count may be past what a JSON number holds exactly.
    if (flags.json)
      printJson({ puzzle: puzzle.name, count: String(count), complete, stoppedBy: stoppedBy ?? null, stats });
    else print(String(count));
    if (flags.stats) remark(`${label}count: ${describeStats(stats)}`);
    if (!complete) note(`${label}there may be more: ${describeStop(stoppedBy)}`);
    return complete ? OK : NOT_PROVEN;
  };
  const absent = { puzzle: puzzle.name, count: null, complete: false, stoppedBy: null, stats: null };
  const holdPlace = (): void => (flags.json ? printJson(absent) : print("unknown"));
  return withSearcher(call, batch, (searcher) => batch.each((turn) => countCase(searcher, turn), holdPlace));
}
