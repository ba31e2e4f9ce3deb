import { type Checkpointing, type ParallelOptions, Pool } from "@grid/parallel";
import type { Batch, Turn } from "../commands/each-case.ts";
import type { AnyResult } from "../commands/verdict.ts";
import { note, noteOnce, showProgress } from "../terminal/output.ts";
import { jobOf, LOADER, optionsOf } from "./remote.ts";
import type { ScalingCall, Searcher } from "./searcher.ts";

/** Cases handed out ahead of the one being printed, so that one slow case leaves no thread idle. */
const CASES_AHEAD_PER_THREAD = 64;

/** A few cases are each divided among the threads. With more, and no checkpoint, each thread takes whole cases. */
export function onThreads(call: ScalingCall, { cases }: Batch, threads: number): Searcher {
  const pool = new Pool({ threads, loader: LOADER });
  const ahead = new Map<number, Promise<AnyResult>>();
  let handedOut = 0;
  const { checkpoint } = call.flags;
  /** Each case has a checkpoint. After the first, its number is added to the name. */
  async function divided<End extends { readonly stoppedBy?: string; readonly hints?: readonly string[] }>(
    { index, label }: Turn,
    search: (options: Checkpointing & Pick<ParallelOptions, "onUndivided">) => Promise<End>,
  ): Promise<End> {
    const file = checkpoint === undefined || index === 0 ? checkpoint : `${checkpoint}.${index + 1}`;
    const end = await search({ checkpoint: file, onUndivided: threads > 1 ? noteOnce : undefined });
    if (file !== undefined && end.stoppedBy && end.stoppedBy !== "target")
      note(`${label}to go on from ${file}, run the same command again`);
    return end;
  }
  return {
    solve(turn, options, starts) {
      const { one, index } = turn;
      const optionsFor = (at: number): ParallelOptions => ({
        ...optionsOf(call, options),
        startFrom: starts[at],
      });
      if (cases.length < 2 * threads || checkpoint !== undefined)
        return divided(turn, (own) => pool.solve(jobOf(call, one), { ...optionsFor(index), ...own }));
      for (; handedOut < Math.min(cases.length, index + CASES_AHEAD_PER_THREAD * threads); handedOut++) {
        const job = { ...jobOf(call, cases[handedOut]), casesToCome: cases.length - 1 - handedOut };
        const result = pool.solveOnOneThread(job, optionsFor(handedOut));
        // A failure is reported when its case's turn comes.
        result.catch(() => undefined);
        ahead.set(handedOut, result);
      }
      showProgress(`case ${index + 1} of ${cases.length}`);
      return (ahead.get(index) as Promise<AnyResult>).finally(() => ahead.delete(index));
    },
    count: (turn, limits) => divided(turn, (own) => pool.count(jobOf(call, turn.one), { ...limits, ...own })),
    close: () => pool.close(),
  };
}
