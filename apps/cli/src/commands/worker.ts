import { once } from "node:events";
import { startWorker } from "@grid/cluster";
import { INTERRUPTED, OK } from "../exit-status.ts";
import { BUILT_IN_PUZZLES } from "../puzzles/built-in.ts";
import { serverUrl } from "../searchers/on-cluster.ts";
import { LOADER } from "../searchers/remote.ts";
import type { ScalingFlags } from "../searchers/searcher.ts";
import { catchInterrupt } from "../terminal/interrupt.ts";
import { note } from "../terminal/output.ts";
import type { Call } from "./command.ts";

interface WorkerFlags extends ScalingFlags {
  readonly puzzle?: readonly string[];
  readonly memory?: number;
}

export async function runWorker({ flags }: Call<WorkerFlags>): Promise<number> {
  const { threads = 1, memory: memoryLimitBytes } = flags;
  const puzzles = [...BUILT_IN_PUZZLES, ...(flags.puzzle ?? [])];
  const worker = await startWorker({
    url: serverUrl(flags.cluster),
    puzzles,
    threads,
    memoryLimitBytes,
    loader: LOADER,
    onNotice: note,
  });
  const signal = catchInterrupt();
  // SIGTERM is how a service is meant to be stopped, so it is no failure.
  const ending = once(signal, "abort").then(() => (signal.reason === "SIGTERM" ? OK : INTERRUPTED));
  note(`ready, with ${threads} ${threads === 1 ? "thread" : "threads"}, for ${puzzles.join(", ")}`);
  return ending.finally(() => worker.close());
}
