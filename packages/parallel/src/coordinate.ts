import type { Plan, Progress, Stats, StopReason } from "@grid/search";
import {
  addStats,
  type DividedSearch,
  type Improver,
  type IndexedPlan,
  NO_WORK,
  type Report,
  type Task,
} from "@grid/search/split";
import type { ParallelOptions } from "./job.ts";

const TICK_MS = 10;
const PROGRESS_MS = 100;

/** How tasks reach workers. It is all that threads and machines do differently. */
export interface Transport {
  /** How many tasks can run at once; `Infinity` if workers split their own pieces and a queue holds them. */
  readonly slots: number;
  /** How many workers share the memory cap. */
  readonly sharers: number;
  /** The incumbent that an earlier run of the same search left. */
  readonly earlierBest?: IndexedPlan;
  run(task: Task, incumbent: IndexedPlan | undefined): Promise<Report>;
  /** Says whether a worker is idle, so that the others should hand their pieces back soon. */
  signalIdle?(isIdle: boolean): void;
  /** Passes on a new incumbent. */
  announce?(incumbent: IndexedPlan, score: number): void;
  /** Ends the work. It returns whether the tasks that are out will still report. */
  stop(): boolean;
}

/** Feeds a search's pieces to workers until the search is complete, or a limit or a failure ends it. */
export class Coordinator {
  stoppedBy: StopReason | undefined = undefined;
  private readonly search: DividedSearch;
  private readonly improver: Improver | undefined;
  private readonly options: ParallelOptions;
  private readonly startedAt: number;
  private readonly running = new Set<Promise<void>>();
  private transport: Transport | undefined = undefined;
  private announced: IndexedPlan | undefined = undefined;
  /** What a plan must beat to be told to `onImprove`. */
  private told: IndexedPlan | undefined;
  private failure: { readonly error: unknown } | undefined = undefined;
  private wake: () => void = () => undefined;

  constructor(
    search: DividedSearch,
    improver: Improver | undefined,
    options: ParallelOptions,
    startedAt: number,
  ) {
    this.search = search;
    this.improver = improver;
    this.options = options;
    this.startedAt = startedAt;
    this.told = search.best;
  }

  /** The improver does not wait for the transport. */
  async run(connecting: Promise<Transport>): Promise<void> {
    const connected = this.attend(connecting, (transport) => {
      this.transport = transport;
      if (transport.earlierBest) this.search.recall(transport.earlierBest);
    });
    const ticker = setInterval(() => this.wake(), TICK_MS);
    try {
      await this.loop();
    } finally {
      clearInterval(ticker);
      await connected;
      if (this.transport?.stop()) await Promise.all(this.running);
      this.improver?.retire();
    }
    if (this.failure) throw this.failure.error;
    this.publish();
  }

  stats(): Stats {
    const [workers, improver] = [this.search.stats, this.improver?.stats ?? NO_WORK];
    return {
      ...addStats(workers, improver),
      peakBytes: workers.peakBytes * (this.transport?.sharers ?? 1) + improver.peakBytes,
      elapsedMs: performance.now() - this.startedAt,
    };
  }

  progress(): Progress {
    const { score, bound, gap } = this.search;
    return { score, bound, ...(gap !== undefined && { gap }), stats: this.stats() };
  }

  private async loop(): Promise<void> {
    const { search, improver } = this;
    let reportedAt = this.startedAt;
    while (!this.failure && !search.isFinished && search.stoppedBy !== "cycles") {
      if (improver?.isDue && !this.reachedLimit()) {
        improver.slice();
        this.publish();
      }
      this.stoppedBy = this.reachedLimit() ?? (this.transport && this.dispatch(this.transport));
      if (this.stoppedBy) break;
      await new Promise<void>((resolve) => {
        this.wake = resolve;
        if (improver?.isDue) setImmediate(resolve);
      });
      if (performance.now() - reportedAt < PROGRESS_MS) continue;
      reportedAt = performance.now();
      this.options.onProgress?.(this.progress());
    }
  }

  private reachedLimit(): StopReason | undefined {
    const { signal, timeLimitMs = Infinity } = this.options;
    if (signal?.aborted) return "signal";
    if (this.search.stoppedBy === "memory") return "memory";
    if (this.search.isAtTarget) return "target";
    return performance.now() - this.startedAt >= timeLimitMs ? "time" : undefined;
  }

  private dispatch(transport: Transport): StopReason | undefined {
    const { search, improver } = this;
    this.handOut(transport);
    if (search.tasksOut > 0) return undefined;
    // The workers have spent their nodes. They get the improver's too, unless it may yet find the only plan.
    if (improver?.isDue && search.best === undefined) return undefined;
    improver?.retire();
    this.publish();
    this.handOut(transport);
    return search.tasksOut === 0 ? "nodes" : undefined;
  }

  private handOut(transport: Transport): void {
    const { search } = this;
    if (transport.slots < Infinity) search.spread(transport.slots - search.tasksOut);
    while (search.tasksOut < transport.slots) {
      const task = search.take();
      if (!task) break;
      const running: Promise<void> = this.attend(transport.run(task, search.best), (report) =>
        search.settle(task, report),
      ).finally(() => this.running.delete(running));
      this.running.add(running);
    }
    transport.signalIdle?.(search.tasksOut < transport.slots && !search.hasWaiting);
  }

  /** Takes in a value when it comes, or else its failure, and wakes the loop. */
  private async attend<Value>(coming: Promise<Value>, take: (value: Value) => void): Promise<void> {
    try {
      take(await coming);
      this.publish();
    } catch (error) {
      this.failure ??= { error };
    }
    this.wake();
  }

  /** Tells the workers and the caller of a new incumbent. */
  private publish(): void {
    const { search, transport } = this;
    const { best } = search;
    if (best === undefined) return;
    if (transport && best !== this.announced) {
      this.announced = best;
      transport.announce?.(best, search.score as number);
    }
    const { told } = this;
    if (told && told.cost - best.cost <= (told.rounding ?? 0) + (best.rounding ?? 0)) return;
    this.told = best;
    this.options.onImprove?.(search.plan() as Plan<unknown, unknown>);
  }
}
