import type { PoolOptions } from "@grid/parallel";
import { loaderAt, Signals, Threads } from "@grid/parallel/internal";
import { DEFAULT_MEMORY_BYTES, splitPiece } from "@grid/search/internal";
import { UnrecoverableError, Worker } from "bullmq";
import { JobStore, queueName } from "./job-store.ts";
import { OUT_OF_MEMORY } from "./queue-transport.ts";
import { closeSoon, Server, type ServerOptions } from "./server.ts";
import { decode, encode, orderSchema, type Spec } from "./stored.ts";

/** With nothing queued, other workers may be idle: a piece then runs briefly, and its rest is split. */
const SHORT_PIECE_MS = 100;
const LONG_PIECE_MS = 500;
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

/** Runs the pieces of any job. The search is in a thread, so that BullMQ can keep renewing its lock. */
class PieceRunner {
  private readonly store: JobStore;
  private readonly threads: Threads;
  private readonly options: WorkerOptions;
  private readonly running = new Set<Signals>();
  private lastSpec: Spec | undefined = undefined;

  constructor(store: JobStore, threads: Threads, options: WorkerOptions) {
    this.store = store;
    this.threads = threads;
    this.options = options;
  }

  /** `puzzle` is the operator's name for the plug-in that serves `queue`. */
  async run(puzzle: string, queue: string, data: unknown): Promise<string> {
    const { store, threads, options } = this;
    const { job, id, task } = decode(orderSchema, "a piece", data);
    const spec = this.lastSpec?.id === id ? this.lastSpec : await store.spec(job);
    if (spec?.id !== id || queueName(spec.request) !== queue)
      throw new UnrecoverableError("the piece belongs to no job");
    this.lastSpec = spec;
    const { request } = spec;
    const [liveness, incumbent, queued] = await Promise.all([
      store.liveness(job),
      store.best(job, id),
      store.queue(request).getWaitingCount(),
    ]);
    if (liveness !== "live") throw new UnrecoverableError("the job was cancelled");

    const signals = new Signals();
    this.running.add(signals);
    const report = await threads
      .searchPiece({
        loader: options.loader?.toString(),
        job: { puzzle, input: request.input, options: request.options },
        choice: request.strategy === undefined ? undefined : { strategy: request.strategy },
        searchId: id,
        limits: {
          memoryLimitBytes: (options.memoryLimitBytes ?? DEFAULT_MEMORY_BYTES) / threads.count,
          timeLimitMs: Infinity,
        },
        budgetMs: queued === 0 ? SHORT_PIECE_MS : LONG_PIECE_MS,
        target: -Infinity,
        signals: signals.buffer,
        task,
        incumbent,
      })
      .finally(() => this.running.delete(signals));
    // As a failure, it is tried again when the job resumes, perhaps with more memory.
    if (report.setback === "memory") throw new UnrecoverableError(OUT_OF_MEMORY + encode({ report }));
    const isNoneQueued = queued === 0 && (await store.queue(request).getWaitingCount()) === 0;
    return encode({
      report: { ...report, rest: isNoneQueued ? report.rest.flatMap(splitPiece) : report.rest },
    });
  }

  handBack(): void {
    for (const signals of this.running) signals.abort();
  }
}

/** Joins a cluster, and searches pieces of jobs for the given puzzles until it is closed. */
export async function startWorker(options: WorkerOptions): Promise<ClusterWorker> {
  const threads = new Threads(options.threads ?? 1);
  const loader = await loaderAt(options.loader?.toString());
  const served = new Map<string, string>();
  for (const name of options.puzzles.map(String)) {
    const { name: puzzle, version = "0" } = await loader.loadPuzzle(name);
    served.set(queueName({ puzzle, version: String(version) }), name);
  }

  const server = await Server.connect(options);
  const store = new JobStore(server);
  const runner = new PieceRunner(store, threads, options);
  const workers = Array.from(served, ([queue, puzzle]) =>
    new Worker(queue, ({ data }) => runner.run(puzzle, queue, data), {
      ...RECOVERY,
      connection: server.redis,
      concurrency: threads.count,
    })
      .on("failed", (_, error) =>
        server.onNotice(server.failure("a piece failed on", error).message.split(": {")[0]),
      )
      // The server's own notice covers a lost connection, and BullMQ recovers from it.
      .on("error", () => undefined),
  );
  await Promise.all(workers.map((worker) => worker.waitUntilReady()));
  return {
    async close() {
      const closing = closeSoon(workers);
      runner.handBack();
      await closing;
      await Promise.all([threads.close(), store.close()]);
    },
  };
}
