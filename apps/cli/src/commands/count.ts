import { NOT_PROVEN, OK } from "../exit-status.ts";
import { Failure } from "../failure.ts";
import { type LimitFlags, limitsOf } from "../flags/limit-flags.ts";
import { refuseScaling } from "../flags/question-flags.ts";
import type { ScalingFlags, Searcher } from "../searchers/searcher.ts";
import { withSearcher } from "../searchers/with-searcher.ts";
import { note, noteOnce, print, printJson, remark } from "../terminal/output.ts";
import { describeStats, progressLine } from "../terminal/progress.ts";
import type { PuzzleCall } from "./command.ts";
import { readBatch, type Turn } from "./each-case.ts";
import { type Tally, tallyBestPlans, tallyStates } from "./tallies.ts";
import { describeStop } from "./verdict.ts";

interface CountFlags extends LimitFlags, ScalingFlags {
  readonly best?: boolean;
  readonly states?: boolean;
  readonly stats?: boolean;
  readonly json?: boolean;
}

export async function runCount(call: PuzzleCall<CountFlags>): Promise<number> {
  const { puzzle, flags } = call;
  if (flags.best && flags.states) throw new Failure("expected --best or --states, but found both");
  const tallyHere = flags.best ? tallyBestPlans : flags.states ? tallyStates : undefined;
  if (tallyHere) refuseScaling(flags.best ? "--best" : "--states", flags);
  const batch = await readBatch(call);
  const countCase = async (searcher: Searcher, turn: Turn): Promise<number> => {
    const { label, signal } = turn;
    const limits = { ...limitsOf(flags), signal, onProgress: progressLine(label) };
    const { count, complete, stoppedBy, stats, details, hints }: Tally = await (tallyHere?.(
      turn.problem,
      limits,
    ) ?? searcher.count(turn, limits));
    // A count may be past what a JSON number holds exactly.
    if (flags.json)
      printJson({
        puzzle: puzzle.name,
        count: count?.toString() ?? null,
        ...details,
        complete,
        stoppedBy: stoppedBy ?? null,
        stats,
      });
    else print(String(count ?? "unknown"));
    if (flags.stats) remark(`${label}count: ${describeStats(stats)}`);
    if (!complete)
      note(
        `${label}${count === undefined ? "not counted" : "there may be more"}: ${describeStop(stoppedBy)}`,
      );
    for (const hint of hints ?? []) noteOnce(hint);
    return complete ? OK : NOT_PROVEN;
  };
  const absent = {
    puzzle: puzzle.name,
    count: null,
    ...(flags.best && { score: null, states: null }),
    complete: false,
    stoppedBy: null,
    stats: null,
  };
  const holdPlace = (): void => (flags.json ? printJson(absent) : print("unknown"));
  return withSearcher(call, batch, (searcher) => batch.each((turn) => countCase(searcher, turn), holdPlace));
}
