import type { Problem, Progress, Stats, StopReason } from "@grid/search";
import { flip, type Incumbent, type Report, type Task } from "@grid/search/internal";
import type { ParallelOptions } from "./job.ts";
import type { Ledger } from "./ledger.ts";
import { planAlong } from "./paths.ts";

const TICK_MS = 10;
const PROGRESS_MS = 100;

/** How tasks reach workers. It is all that threads and machines do differently. */
export interface Transport {
  /** How many tasks can run at once; `Infinity` if workers split their own pieces and a queue holds them. */
  readonly slots: number;
  /** How many workers share the memory cap. */
  readonly sharers: number;
  run(task: Task, incumbent: Incumbent | undefined): Promise<Report>;
  /** Says whether a worker is idle, so that the others should hand their pieces back soon. */
  signalIdle?(isIdle: boolean): void;
  /** Passes on a new incumbent. */
  announce?(incumbent: Incumbent): void;
  /** Ends the work. It returns whether the tasks that are out will still report. */
  stop(): boolean;
}

/** Feeds a ledger's pieces to workers until the search is complete, or a limit or a failure ends it. */
export class Coordinator {
  stoppedBy: StopReason | undefined = undefined;
  private readonly problem: Problem<unknown, unknown>;
  private readonly ledger: Ledger;
  private readonly transport: Transport;
  private readonly options: ParallelOptions;
  private readonly startedAt: number;
  private readonly running = new Set<Promise<void>>();
  private failure: { readonly error: unknown } | undefined = undefined;
  private wake: () => void = () => undefined;

  constructor(
    problem: Problem<unknown, unknown>,
    ledger: Ledger,
    transport: Transport,
    options: ParallelOptions,
    startedAt: number,
  ) {
    this.problem = problem;
    this.ledger = ledger;
    this.transport = transport;
    this.options = options;
    this.startedAt = startedAt;
  }

  async run(): Promise<void> {
    const ticker = setInterval(() => this.wake(), TICK_MS);
    let reportedAt = this.startedAt;
    try {
      while (!this.failure && !this.ledger.isComplete && this.ledger.setback !== "cycles") {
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
    const { stats } = this.ledger;
    return {
      ...stats,
      peakBytes: stats.peakBytes * this.transport.sharers,
      elapsedMs: performance.now() - this.startedAt,
    };
  }

  progress(): Progress {
    const { best, floor } = this.ledger;
    const scoreOf = (cost: number): number | undefined =>
      Number.isFinite(cost) ? flip(this.problem.objective, cost) : undefined;
    const cost = best?.cost ?? Infinity;
    return { score: scoreOf(cost), bound: scoreOf(Math.min(floor, cost)), stats: this.stats() };
  }

  private reachedLimit(): StopReason | undefined {
    const { signal, timeLimitMs = Infinity, stopAt } = this.options;
    if (signal?.aborted) return "signal";
    if (this.ledger.setback === "memory") return "memory";
    if ((this.ledger.best?.cost ?? Number.NaN) <= targetCost(this.problem, stopAt)) return "target";
    return performance.now() - this.startedAt >= timeLimitMs ? "time" : undefined;
  }

  private dispatch(): StopReason | undefined {
    const { ledger, transport } = this;
    if (transport.slots < Infinity) ledger.spread(transport.slots - ledger.tasksOut);
    while (ledger.tasksOut < transport.slots) {
      const task = ledger.take();
      if (!task) break;
      const running: Promise<void> = this.follow(task).finally(() => this.running.delete(running));
      this.running.add(running);
    }
    transport.signalIdle?.(ledger.tasksOut < transport.slots && !ledger.hasWaiting);
    return ledger.tasksOut === 0 ? "nodes" : undefined;
  }

  private async follow(task: Task): Promise<void> {
    const { ledger, problem } = this;
    try {
      const report = await this.transport.run(task, ledger.best);
      const before = ledger.best;
      ledger.settle(task, report);
      const { best } = ledger;
      if (best && best !== before) this.transport.announce?.(best);
      if (best && best.cost !== before?.cost) this.options.onImprove?.(planAlong(problem, best.path));
    } catch (error) {
      this.failure ??= { error };
    }
    this.wake();
  }
}

/** A plan that costs this or less ends the search. */
export function targetCost(
  { objective }: Problem<unknown, unknown>,
  stopAt: ParallelOptions["stopAt"],
): number {
  return stopAt === undefined ? -Infinity : stopAt === "first" ? Number.MAX_VALUE : flip(objective, stopAt);
}
