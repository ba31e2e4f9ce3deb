import { countAsync, solveAsync } from "@grid/search";
import type { Batch } from "../commands/each-case.ts";
import { Failure } from "../failure.ts";
import { note } from "../terminal/output.ts";
import type { ScalingCall, Searcher } from "./searcher.ts";

const here: Searcher = {
  solve: ({ problem, index }, options, starts) =>
    solveAsync(problem, { ...options, startFrom: starts[index] }),
  count: ({ problem }, limits) => countAsync(problem, limits),
  close: async () => undefined,
};

/** Lends a searcher to some work. The code for threads and clusters is loaded only if they are asked for. */
export async function withSearcher(
  call: ScalingCall,
  batch: Batch,
  work: (searcher: Searcher) => Promise<number>,
): Promise<number> {
  const { threads = 1, cluster, job, trace, checkpoint } = call.flags;
  const isClustered = cluster !== undefined || job !== undefined;
  if (isClustered && threads > 1) throw new Failure("with a cluster, --threads is for grid worker");
  if (isClustered && call.flags.memory !== undefined)
    note("with a cluster, each worker's own --memory caps its search");
  if (trace !== undefined && (isClustered || threads > 1)) throw new Failure("--trace runs on one thread");
  if (checkpoint !== undefined && (isClustered || trace !== undefined))
    throw new Failure(
      isClustered ? "a cluster keeps its jobs itself. Leave out --checkpoint" : "--trace keeps no checkpoint",
    );
  if (checkpoint === "") throw new Failure("expected a file after --checkpoint; found an empty name");
  let searcher = here;
  if (isClustered) searcher = await (await import("./on-cluster.ts")).onCluster(call);
  else if (threads > 1 || checkpoint !== undefined)
    searcher = (await import("./on-threads.ts")).onThreads(call, batch, threads);
  return work(searcher).finally(() => searcher.close());
}
