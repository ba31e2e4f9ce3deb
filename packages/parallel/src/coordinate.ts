import type { Plan, Progress, Stats, StopReason } from "@grid/search";
import type { DividedSearch, IndexedPlan, Report, Task } from "@grid/search/split";
import type { ParallelOptions } from "./job.ts";

const TICK_MS = 10;
const PROGRESS_MS = 100;

/** How tasks reach workers. It is all that threads and machines do differently. */
export interface Transport {
  /** How many tasks can run at once; `Infinity` if workers split their own pieces and a queue holds them. */
  readonly slots: number;
  /** How many workers share the memory cap. */
  readonly sharers: number;
  run(task: Task, incumbent: IndexedPlan | undefined): Promise<Report>;
  /** Says whether a worker is idle, so that the others should hand their pieces back soon. */
  signalIdle?(isIdle: boolean): void;
  /** Passes on a new incumbent. */
  announce?(incumbent: IndexedPlan): void;
  /** Ends the work. It returns whether the tasks that are out will still report. */
  stop(): boolean;
}

/** Feeds a search's pieces to workers until the search is complete, or a limit or a failure ends it. */
export class Coordinator {
  stoppedBy: StopReason | undefined = undefined;
  private readonly search: DividedSearch;
  private readonly transport: Transport;
  private readonly options: ParallelOptions;
  private readonly startedAt: number;
  private readonly running = new Set<Promise<void>>();
  private failure: { readonly error: unknown } | undefined = undefined;
  private wake: () => void = () => undefined;

  constructor(search: DividedSearch, transport: Transport, options: ParallelOptions, startedAt: number) {
    this.search = search;
    this.transport = transport;
    this.options = options;
    this.startedAt = startedAt;
  }

  async run(): Promise<void> {
    const ticker = setInterval(() => this.wake(), TICK_MS);
    let reportedAt = this.startedAt;
    try {
      while (!this.failure && !this.search.isFinished && this.search.stoppedBy !== "cycles") {
        this.stoppedBy = this.reachedLimit() ?? this.dispatch();
        if (this.stoppedBy) break;
        await new Promise<void>((resolve) => {
          this.wake = resolve;
        });
        if (performance.now() - reportedAt < PROGRESS_MS) continue;
        reportedAt = performance.now();
        this.options.onProgress?.(this.progress());
      }
    } finally {
      clearInterval(ticker);
      if (this.transport.stop()) await Promise.all(this.running);
    }
    if (this.failure) throw this.failure.error;
  }

  stats(): Stats {
    const { stats } = this.search;
    return {
      ...stats,
      peakBytes: stats.peakBytes * this.transport.sharers,
      elapsedMs: performance.now() - this.startedAt,
    };
  }

  progress(): Progress {
    return { score: this.search.score, bound: this.search.bound, stats: this.stats() };
  }

  private reachedLimit(): StopReason | undefined {
    const { signal, timeLimitMs = Infinity } = this.options;
    if (signal?.aborted) return "signal";
    if (this.search.stoppedBy === "memory") return "memory";
    if ((this.search.best?.cost ?? Number.NaN) <= this.search.target) return "target";
    return performance.now() - this.startedAt >= timeLimitMs ? "time" : undefined;
  }

  private dispatch(): StopReason | undefined {
    const { search, transport } = this;
    if (transport.slots < Infinity) search.spread(transport.slots - search.tasksOut);
    while (search.tasksOut < transport.slots) {
      const task = search.take();
      if (!task) break;
      const running: Promise<void> = this.follow(task).finally(() => this.running.delete(running));
      this.running.add(running);
    }
    transport.signalIdle?.(search.tasksOut < transport.slots && !search.hasWaiting);
    return search.tasksOut === 0 ? "nodes" : undefined;
  }

  private async follow(task: Task): Promise<void> {
    const { search } = this;
    try {
      const report = await this.transport.run(task, search.best);
      const before = search.best;
      search.settle(task, report);
      const { best } = search;
      if (best && best !== before) this.transport.announce?.(best);
      if (best && best.cost < (before?.cost ?? Infinity))
        this.options.onImprove?.(search.plan() as Plan<unknown, unknown>);
    } catch (error) {
      this.failure ??= { error };
    }
    this.wake();
  }
}
