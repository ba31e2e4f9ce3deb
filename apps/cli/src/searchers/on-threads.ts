import { type ParallelOptions, Pool } from "@grid/parallel";
import type { Batch } from "../commands/each-case.ts";
import type { AnyResult } from "../commands/verdict.ts";
import { noteOnce, showProgress } from "../terminal/output.ts";
import { jobOf, LOADER, optionsOf } from "./remote.ts";
import type { ScalingCall, Searcher } from "./searcher.ts";

/** Cases handed out ahead of the one being printed, so that one slow case leaves no thread idle. */
const CASES_AHEAD_PER_THREAD = 64;

/** A few cases are each divided among the threads. With more, each thread takes whole cases. */
export function onThreads(call: ScalingCall, { cases }: Batch, threads: number): Searcher {
  const pool = new Pool({ threads, loader: LOADER });
  const ahead = new Map<number, Promise<AnyResult>>();
  let handedOut = 0;
  return {
    solve({ one, index }, options, starts) {
      const optionsFor = (at: number): ParallelOptions => ({
        ...optionsOf(call, options),
        startFrom: starts[at],
      });
      if (cases.length < 2 * threads) return pool.solve(jobOf(call, one), optionsFor(index));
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
    count: ({ one }, limits) => pool.count(jobOf(call, one), { ...limits, onUndivided: noteOnce }),
    close: () => pool.close(),
  };
}
