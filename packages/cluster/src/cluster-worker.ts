import { setTimeout } from "node:timers/promises";
import type { PoolOptions } from "@grid/parallel";
import { isSourceChanged, loaderAt, packError, sourceOf, Threads } from "@grid/parallel/internal";
import { type Job, UnrecoverableError, WaitingError, Worker } from "bullmq";
import { ClusterError } from "./errors.ts";
import { JobStore, queueName } from "./job-store.ts";
import { PieceRunner, type Served } from "./piece-runner.ts";
import { OUT_OF_MEMORY, THROWN } from "./queue-transport.ts";
import { closeSoon, isRefusal, Server, type ServerOptions } from "./server.ts";
import { encode } from "./stored.ts";

/** BullMQ asks again at once when the server refuses it. */
const BACK_OFF_MS = 1000;
const REPEAT_NOTICE_MS = 60_000;
/** A killed worker's piece is taken up within the lock and two checks: six seconds. */
const RECOVERY = { lockDuration: 3000, stalledInterval: 1500, maxStalledCount: 10, runRetryDelay: 500 };

/** Options of {@link startWorker}. `threads` is 1 by default. */
export interface WorkerOptions extends ServerOptions, PoolOptions {
  /** The plug-ins to serve, named as in a `Job`. A worker loads no others, whatever a job says. */
  readonly puzzles: readonly (string | URL)[];
  /** The total of its threads. Default: 1 GiB. */
  readonly memoryLimitBytes?: number;
}

/** A running worker. */
export interface ClusterWorker {
  /** Hands back the pieces that it is running, and disconnects. */
  close(): Promise<void>;
}

async function findServed({ puzzles, loader: url }: WorkerOptions): Promise<Served[]> {
  const loader = await loaderAt(url?.toString());
  const byQueue = new Map<string, Served>();
  for (const name of puzzles.map(String)) {
    const { name: puzzle, version = "0" } = await loader.loadPuzzle(name);
    const source = await sourceOf(loader, name);
    const queue = queueName({ puzzle, version: String(version), source: source?.digest });
    byQueue.set(queue, { name, queue, files: source?.files });
  }
  return [...byQueue.values()];
}

/** Every queue meets the same refusal, and keeps meeting it, so each kind is told once a minute. */
function refusalReporter(server: Server): (error: Error) => void {
  const toldAt = new Map<string, number>();
  return (error) => {
    const [kind] = error.message.split(" ");
    if (performance.now() - (toldAt.get(kind) ?? -Infinity) < REPEAT_NOTICE_MS) return;
    toldAt.set(kind, performance.now());
    server.onNotice(server.failure("an error from", error).message);
  };
}

function serve(served: Served, runner: PieceRunner, server: Server, concurrency: number): Worker {
  const run = async (piece: Job, token?: string): Promise<string> => {
    try {
      return await runner.run(served, piece.data);
    } catch (error) {
      if (isSourceChanged(error)) {
        // A thread that replaces a dead one has only the files as they are now.
        server.onNotice(`${error.message}. Start it again to serve ${served.name}`);
        void worker.close().catch(() => undefined);
        await piece.moveToWait(token);
        throw new WaitingError();
      }
      const { message } = server.failure("a piece failed on", error);
      server.onNotice(message.includes(OUT_OF_MEMORY) ? message.split(": {")[0] : message);
      if (error instanceof UnrecoverableError || error instanceof ClusterError || isRefusal(error))
        throw error;
      throw new Error(THROWN + encode({ error: packError(error) }));
    }
  };
  const worker: Worker = new Worker(served.queue, run, {
    ...RECOVERY,
    connection: server.redis,
    concurrency,
  });
  return worker;
}

async function backOff(worker: Worker): Promise<void> {
  if (worker.isPaused()) return;
  await worker.pause(true);
  await setTimeout(BACK_OFF_MS, undefined, { ref: false });
  if (!worker.closing) await worker.resume();
}

/** Joins a cluster, and searches pieces of jobs for the given puzzles until it is closed. */
export async function startWorker(options: WorkerOptions): Promise<ClusterWorker> {
  const threads = new Threads(options.threads ?? 1);
  const served = await findServed(options);
  const server = await Server.connect(options);
  const store = new JobStore(server);
  const runner = new PieceRunner(store, threads, options);
  const reportRefusal = refusalReporter(server);
  const workers: Worker[] = [];
  const close = async (): Promise<void> => {
    // An orderly close waits for the server, and until then BullMQ's timers keep the process alive.
    const isForced = !(await server.isAnswering());
    const closing = closeSoon(workers.map((worker) => ({ close: () => worker.close(isForced) })));
    runner.handBack();
    await closing;
    await Promise.all([threads.close(), store.close()]);
  };

  try {
    await server.guard(server.demandFitForQueues());
    const plugins = served.flatMap(({ name, files }) => (files ? [{ name, files }] : []));
    if (plugins.length > 0) await threads.pinSources({ loader: options.loader?.toString(), plugins });
    for (const one of served) {
      const worker = serve(one, runner, server, threads.count);
      worker.on("error", (error) => {
        // The server's own notice covers a lost connection, and BullMQ recovers from it.
        if (!isRefusal(error)) return;
        reportRefusal(error);
        backOff(worker).catch(() => undefined);
      });
      workers.push(worker);
    }
    await server.guard(Promise.all(workers.map((worker) => worker.waitUntilReady())));
  } catch (error) {
    await close();
    throw error;
  }
  return { close };
}
