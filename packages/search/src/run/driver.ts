import type { Progress, SolveOptions, TraceEvent } from "../options.ts";
import type { Preparation } from "../problem.ts";
import type { Plan, Result, Stats, StopReason } from "../result.ts";
import type { Run } from "../strategy.ts";
import { Budget } from "./budget.ts";
import { checkOptions, DEFAULT_MEMORY_BYTES } from "./check-options.ts";
import { Halt } from "./halt.ts";
import { flip } from "./problem-space.ts";

const SLICE_MS = 1;
const MOST_FUEL = 1024;
const PROGRESS_MS = 100;

/** A count that a hot loop can raise without looking up a name. */
export interface Counter {
  count: number;
}

/** Keeps the limits, the statistics and the incumbent of one search. */
export class Driver<State, Action> implements Run<State, Action> {
  cutoff = Infinity;
  floor = -Infinity;
  /** Units of work left before the strategy must yield. */
  fuel = 0;
  expanded = 0;
  generated = 0;
  memoHits = 0;
  maxDepth = 0;
  nodeLimit: number;
  strategy = "";
  best: Plan<State, Action> | undefined = undefined;
  stoppedBy: StopReason | undefined = undefined;
  preparing: Preparation | undefined = undefined;
  readonly memory: Budget;
  readonly timeLimitMs: number;
  readonly trace: ((event: TraceEvent<Action>) => void) | undefined;
  private readonly objective: "maximize" | "minimize";
  private readonly options: SolveOptions<State, Action>;
  private readonly target: number;
  private readonly cuts = new Map<string, Counter>();
  private readonly startedAt = performance.now();
  private checkedAt = this.startedAt;
  private reportedAt = this.startedAt;
  private slice = 1;

  constructor(objective: "maximize" | "minimize", options: SolveOptions<State, Action>) {
    checkOptions(options);
    const { stopAt } = options;
    this.objective = objective;
    this.options = options;
    this.nodeLimit = Math.floor(options.nodeLimit ?? Infinity);
    this.memory = new Budget(options.memoryLimitBytes ?? DEFAULT_MEMORY_BYTES);
    this.timeLimitMs = options.timeLimitMs ?? Infinity;
    this.trace = options.onTrace;
    this.target = stopAt === undefined ? -Infinity : stopAt === "first" ? Infinity : flip(objective, stopAt);
  }

  due(): boolean {
    return --this.fuel < 0;
  }

  countExpanded(): void {
    if (this.expanded >= this.nodeLimit) throw new Halt("nodes");
    this.expanded++;
  }

  countGenerated(depth: number): void {
    this.generated++;
    if (depth > this.maxDepth) this.maxDepth = depth;
  }

  countPruned(rule: string): void {
    this.counter(rule).count++;
  }

  countHit(): void {
    this.memoHits++;
  }

  counter(rule: string): Counter {
    const counter = this.cuts.get(rule) ?? { count: 0 };
    this.cuts.set(rule, counter);
    return counter;
  }

  offer(cost: number, state: State, actions: readonly Action[] | (() => Action[])): void {
    if (!(cost < this.cutoff)) return;
    let list = typeof actions === "function" ? undefined : [...actions];
    this.cutoff = cost;
    this.best = {
      score: flip(this.objective, cost),
      // Listing every improvement of a very long plan would take quadratic time.
      get actions(): Action[] {
        list ??= (actions as () => Action[])();
        return list;
      },
      state,
    };
    this.options.onImprove?.(this.best);
    if (cost <= this.target) throw new Halt("target");
  }

  prove(floor: number): void {
    if (floor > this.floor) this.floor = floor;
  }

  /** Checks the limits and refuels, with as much work as has lately taken about a millisecond. */
  checkpoint(): void {
    const now = performance.now();
    const { signal, onProgress } = this.options;
    if (onProgress && now - this.reportedAt >= PROGRESS_MS) {
      this.reportedAt = now;
      onProgress(this.progress());
    }
    if (signal?.aborted) throw new Halt("signal");
    if (now - this.startedAt >= this.timeLimitMs) throw new Halt("time");
    const took = now - this.checkedAt;
    if (took > SLICE_MS) this.slice = Math.ceil((this.slice * SLICE_MS) / took);
    else if (this.fuel <= 0) this.slice = Math.min(2 * this.slice, MOST_FUEL);
    this.checkedAt = now;
    this.fuel = this.slice;
  }

  /** Forgets the incumbent and the counts, for another piece of the same search. */
  restart(): void {
    this.cutoff = Infinity;
    this.floor = -Infinity;
    this.expanded = 0;
    this.generated = 0;
    this.memoHits = 0;
    this.checkedAt = performance.now();
    for (const counter of this.cuts.values()) counter.count = 0;
  }

  stats(): Stats {
    const cuts = [...this.cuts].filter(([, { count }]) => count > 0);
    return {
      expanded: this.expanded,
      generated: this.generated,
      pruned: cuts.reduce((sum, [, { count }]) => sum + count, 0),
      prunedBy: Object.fromEntries(cuts.map(([rule, { count }]) => [rule, count])),
      memoHits: this.memoHits,
      maxDepth: this.maxDepth,
      peakBytes: this.memory.peak,
      elapsedMs: performance.now() - this.startedAt,
    };
  }

  result(): Result<State, Action> {
    const proven = this.floor >= this.cutoff;
    const stoppedBy = proven ? undefined : this.stoppedBy;
    const outcome = {
      strategy: this.strategy,
      ...this.bound(),
      ...(stoppedBy && { stoppedBy }),
      stats: this.stats(),
    };
    if (!this.best) return { status: proven ? "infeasible" : "unknown", ...outcome };
    return { status: proven ? "optimal" : "feasible", ...this.best, ...outcome };
  }

  private bound(): { bound?: number } {
    const floor = Math.min(this.floor, this.cutoff);
    return Number.isFinite(floor) ? { bound: flip(this.objective, floor) } : {};
  }

  private progress(): Progress {
    return { score: this.best?.score, ...this.bound(), preparing: this.preparing, stats: this.stats() };
  }
}

/** The driver behind a `Run`, for the built-in loops, which use more than the public interface. */
export function driverOf<State, Action>(run: Run<State, Action>): Driver<State, Action> {
  return run as Driver<State, Action>;
}
