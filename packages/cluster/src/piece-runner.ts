import { type FileDigests, Signals, type Threads } from "@grid/parallel/internal";
import { DEFAULT_MEMORY_BYTES, splitPiece } from "@grid/search/split";
import { UnrecoverableError } from "bullmq";
import { type JobStore, queueName } from "./job-store.ts";
import { OUT_OF_MEMORY } from "./queue-transport.ts";
import { decode, encode, orderSchema, type Spec, storedReport } from "./stored.ts";

/** With nothing queued, other workers may be idle: a piece then runs briefly, and its rest is split. */
const SHORT_PIECE_MS = 100;
const LONG_PIECE_MS = 500;

/** A puzzle that a worker serves. */
export interface Served {
  /** The operator's name for it. */
  readonly name: string;
  readonly queue: string;
  /** Absent if it goes by its name and version. */
  readonly files: FileDigests | undefined;
}

interface RunnerOptions {
  readonly loader?: string | URL;
  readonly memoryLimitBytes?: number;
}

/** Runs the pieces of any job. The search is in a thread, so that BullMQ can keep renewing its lock. */
export class PieceRunner {
  private readonly store: JobStore;
  private readonly threads: Threads;
  private readonly options: RunnerOptions;
  private readonly running = new Set<Signals>();
  private lastSpec: Spec | undefined = undefined;

  constructor(store: JobStore, threads: Threads, options: RunnerOptions) {
    this.store = store;
    this.threads = threads;
    this.options = options;
  }

  async run({ name: puzzle, queue, files }: Served, data: unknown): Promise<string> {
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
        files,
        choice:
          request.strategy === undefined
            ? undefined
            : { strategy: request.strategy, strategyOptions: request.strategyOptions },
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
    if (report.stoppedBy === "memory")
      throw new UnrecoverableError(OUT_OF_MEMORY + encode({ report: storedReport(report) }));
    const isNoneQueued = queued === 0 && (await store.queue(request).getWaitingCount()) === 0;
    return encode({
      report: storedReport({ ...report, rest: isNoneQueued ? report.rest.flatMap(splitPiece) : report.rest }),
    });
  }

  handBack(): void {
    for (const signals of this.running) signals.abort();
  }
}
