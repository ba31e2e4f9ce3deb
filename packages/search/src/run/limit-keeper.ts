import type { Limits, Progress } from "../options.ts";
import type { Preparation } from "../problem.ts";
import type { Stats, StopReason } from "../result.ts";
import { Halt } from "../toolkit/halt.ts";
import { Budget } from "./budget.ts";
import { checkOptions, DEFAULT_MEMORY_BYTES } from "./check-options.ts";
import { Clock } from "./clock.ts";
import { Statistics } from "./statistics.ts";
import { TurnKeeper } from "./turn-keeper.ts";

const PROGRESS_MS = 100;

/** Counts the work of any search, reports its progress, and ends it at a limit. */
export class LimitKeeper {
  statistics = new Statistics();
  nodeLimit: number;
  stoppedBy: StopReason | undefined = undefined;
  preparing: Preparation | undefined = undefined;
  readonly turns: TurnKeeper = new TurnKeeper(this);
  readonly clock: Clock;
  readonly memory: Budget;
  readonly timeLimitMs: number;
  private readonly limits: Limits;
  private reportedAt: number;

  constructor(limits: Limits) {
    checkOptions(limits);
    this.limits = limits;
    this.nodeLimit = Math.floor(limits.nodeLimit ?? Infinity);
    this.memory = new Budget(limits.memoryLimitBytes ?? DEFAULT_MEMORY_BYTES);
    this.timeLimitMs = limits.timeLimitMs ?? Infinity;
    this.clock = new Clock(this.timeLimitMs);
    this.reportedAt = this.clock.startedAt;
  }

  get hasTarget(): boolean {
    return false;
  }

  get hasSignal(): boolean {
    return this.limits.signal !== undefined;
  }

  get lowerBound(): number {
    return -Infinity;
  }

  due(): boolean {
    return this.clock.isSliceOver();
  }

  countExpanded(): void {
    const expanded = ++this.statistics.expanded;
    this.clock.countExpansion();
    if (expanded >= this.nodeLimit) this.reachNodeLimit();
    if (expanded >= this.turns.endsAt) this.clock.endSlice();
  }

  countGenerated(depth: number): void {
    const { statistics } = this;
    statistics.generated++;
    if (depth <= this.turns.depth) return;
    this.turns.depth = depth;
    statistics.maxDepth = Math.max(statistics.maxDepth, depth);
  }

  countPruned(rule: string): void {
    this.statistics.countPruned(rule);
  }

  countHit(): void {
    this.statistics.memoHits++;
  }

  /** Checks the limits, and starts the next slice. */
  checkpoint(): void {
    const now = this.clock.startSlice();
    const { signal, onProgress } = this.limits;
    if (onProgress && now - this.reportedAt >= PROGRESS_MS) {
      this.reportedAt = now;
      onProgress(this.progress());
    }
    if (signal?.aborted) throw new Halt("signal");
    if (now - this.clock.startedAt >= this.timeLimitMs) throw new Halt("time");
  }

  stats(): Stats {
    return this.statistics.summary(this.memory.peak, performance.now() - this.clock.startedAt);
  }

  protected progress(): Progress {
    return { score: undefined, bound: undefined, preparing: this.preparing, stats: this.stats() };
  }

  /** The last state allowed ends the slice, so that a piece can stop cleanly. One more ends the search. */
  private reachNodeLimit(): void {
    this.clock.endSlice();
    if (this.statistics.expanded === this.nodeLimit) return;
    this.statistics.expanded--;
    throw new Halt("nodes");
  }
}
