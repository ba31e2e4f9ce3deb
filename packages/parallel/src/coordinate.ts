import type { Plan, Progress, Stats, StopReason } from "@grid/search";
import {
  addStats,
  type DividedSearch,
  type Improvement,
  type Improver,
  type IndexedPlan,
  NO_WORK,
} from "@grid/search/split";
import type { ParallelOptions } from "./job.ts";
import type { Transport } from "./transport.ts";

const TICK_MS = 10;
const PROGRESS_MS = 100;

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
  /** The threads that are improving the plan, the work that they have done, and the turns that they are owed. */
  private readonly spare = { busy: 0, stats: NO_WORK, owed: 0 };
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
    const [workers, improver] = [
      this.search.stats,
      addStats(this.improver?.stats ?? NO_WORK, this.spare.stats),
    ];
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
    if (search.tasksOut + this.spare.busy > 0) return undefined;
    // The workers have spent their nodes. They get the improver's too, unless it may yet find the only plan.
    if (improver?.isDue && search.best === undefined) return undefined;
    improver?.retire();
    this.publish();
    this.handOut(transport);
    return search.tasksOut === 0 ? "nodes" : undefined;
  }

  /** Where the improver's share is more than this thread can give, it counts as one of them, and the others help. */
  private handOut(transport: Transport): void {
    const { search, spare } = this;
    const helping = transport.improve ? (this.improver?.partOfTime ?? 0) * transport.slots - 1 : 0;
    const slots = helping > 0 ? transport.slots - 1 : transport.slots;
    const free = (): number => slots - search.tasksOut - spare.busy;
    if (slots < Infinity) search.spread(free());
    while (free() > 0) {
      const isOwed = helping > 0 && spare.owed >= 0;
      if (isOwed) this.improve(transport);
      else if (!this.searchPiece(transport)) break;
      if (helping > 0) spare.owed += helping / slots - Number(isOwed);
    }
    transport.signalIdle?.(free() > 0 && !search.hasWaiting);
  }

  /** It returns whether there was one to hand out. */
  private searchPiece(transport: Transport): boolean {
    const { search } = this;
    const task = search.take();
    if (task) this.follow(transport.run(task, search.best), (report) => search.settle(task, report));
    return task !== undefined;
  }

  private improve(transport: Transport): void {
    const { search, spare } = this;
    spare.busy++;
    this.follow(transport.improve?.(search.bestByTruePath) as Promise<Improvement>, ({ plan, stats }) => {
      spare.busy--;
      spare.stats = addStats(spare.stats, stats);
      if (plan) search.suggestPath(plan);
    });
  }

  private follow<Value>(coming: Promise<Value>, take: (value: Value) => void): void {
    const running: Promise<void> = this.attend(coming, take).finally(() => this.running.delete(running));
    this.running.add(running);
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
