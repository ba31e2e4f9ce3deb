import type { Progress, SolveOptions } from "../options.ts";
import type { Preparation } from "../problem.ts";
import type { Plan, Result, Stats, StopReason } from "../result.ts";
import type { Run, Turn } from "../strategy.ts";
import { Halt } from "../toolkit/halt.ts";
import type { TraceEvent } from "../trace.ts";
import { Budget } from "./budget.ts";
import { checkOptions, DEFAULT_MEMORY_BYTES } from "./check-options.ts";
import { Clock } from "./clock.ts";
import { hintsFor, type Symptoms } from "./hints.ts";
import { Incumbent, type LazyActions, type Offer } from "./incumbent.ts";
import { flip, gapOf, type Objective, targetCost } from "./scores.ts";
import { Statistics } from "./statistics.ts";
import { TurnKeeper } from "./turn-keeper.ts";

const PROGRESS_MS = 100;

type Writable<Type> = { -readonly [Name in keyof Type]: Type[Name] };

/** The {@link Run} of a whole search: it keeps the limits, the statistics and the incumbent. */
export class Driver<State, Action> implements Run<State, Action> {
  incumbent = new Incumbent<State, Action>();
  statistics = new Statistics();
  nodeLimit: number;
  strategy = "";
  stoppedBy: StopReason | undefined = undefined;
  preparing: Preparation | undefined = undefined;
  /** What hints are made from, in a search that gives any. */
  symptoms: Symptoms | undefined = undefined;
  readonly turns: TurnKeeper = new TurnKeeper(this);
  readonly clock: Clock;
  readonly memory: Budget;
  readonly timeLimitMs: number;
  readonly trace: ((event: TraceEvent<Action>) => void) | undefined;
  private readonly objective: Objective;
  private readonly options: SolveOptions<State, Action>;
  private readonly target: number;
  private reportedAt: number;
  private expandedForPlan = Infinity;
  private isUnbounded = false;
  private turnEndsAt = Infinity;
  private yieldsTies = false;
  /** The search at work, and those that gave the plan and the bound, where turns are taken. */
  private atWork: string | undefined = undefined;
  private foundBy: string | undefined = undefined;
  private boundBy: string | undefined = undefined;

  constructor(objective: Objective, options: SolveOptions<State, Action>) {
    checkOptions(options);
    this.objective = objective;
    this.options = options;
    this.nodeLimit = Math.floor(options.nodeLimit ?? Infinity);
    this.memory = new Budget(options.memoryLimitBytes ?? DEFAULT_MEMORY_BYTES);
    this.timeLimitMs = options.timeLimitMs ?? Infinity;
    this.clock = new Clock(this.timeLimitMs);
    this.reportedAt = this.clock.startedAt;
    this.trace = options.onTrace;
    this.target = targetCost(objective, options.stopAt);
  }

  get cutoff(): number {
    return this.yieldsTies ? this.incumbent.cost : this.incumbent.cutoff;
  }

  get best(): Offer<State, Action> | undefined {
    return this.incumbent.best;
  }

  get hasTarget(): boolean {
    return this.options.stopAt !== undefined || this.options.stopAtGap !== undefined;
  }

  due(): boolean {
    return this.clock.isSliceOver();
  }

  countExpanded(): void {
    const expanded = ++this.statistics.expanded;
    if (expanded >= this.nodeLimit) this.reachNodeLimit();
    if (expanded >= this.turnEndsAt) this.clock.endSlice();
  }

  countGenerated(depth: number): void {
    const { statistics } = this;
    statistics.generated++;
    if (depth > statistics.maxDepth) statistics.maxDepth = depth;
  }

  countPruned(rule: string): void {
    this.statistics.countPruned(rule);
  }

  countHit(): void {
    this.statistics.memoHits++;
  }

  credit(strategy: string): void {
    this.strategy = strategy;
  }

  beginTurn({ name, yieldsTies = false }: Turn, endsAt: number): void {
    this.atWork = name;
    this.yieldsTies = yieldsTies;
    this.turnEndsAt = endsAt;
    // A search for better plans meets the same states on purpose.
    if (this.symptoms?.repeats) this.symptoms.repeats.isPaused = name !== this.strategy;
  }

  /** Takes the plan of `startFrom`. It is no improvement, so `onImprove` is not told. */
  startWith(cost: number, state: State, actions: readonly Action[]): void {
    this.incumbent.offer(cost, state, actions);
    this.foundBy = "start";
    this.expandedForPlan = 0;
    this.checkTargets();
  }

  offer(cost: number, state: State, actions: LazyActions<Action>): void {
    const { incumbent } = this;
    const before = incumbent.cost;
    const kept = this.yieldsTies
      ? incumbent.suggest(cost, state, actions)
      : incumbent.offer(cost, state, actions);
    if (kept === undefined) return;
    this.foundBy = this.atWork;
    if (cost >= before) return;
    this.expandedForPlan = this.statistics.expanded;
    this.options.onImprove?.(this.planOf(kept));
    this.checkTargets();
  }

  prove(lowerBound: number): void {
    const { incumbent } = this;
    if (!(lowerBound > incumbent.lowerBound)) return;
    if (!incumbent.isProven) this.boundBy = this.atWork;
    // A search that yields ties has not looked for them.
    incumbent.prove(this.yieldsTies ? Math.min(lowerBound, incumbent.cost) : lowerBound);
    if (this.options.stopAtGap !== undefined) this.checkTargets();
  }

  /** Takes the strategy's word that no plan is left. */
  finishProof(): void {
    if (!this.incumbent.isProven) this.boundBy = this.atWork;
    this.incumbent.prove(Infinity);
  }

  proveUnbounded(): void {
    this.isUnbounded = true;
    if (this.target > -Infinity) return;
    // Callers take a search that no limit stopped for a proof, so this names the limit that it would run into.
    throw new Halt(this.nodeLimit < Infinity ? "nodes" : this.timeLimitMs < Infinity ? "time" : undefined);
  }

  /** Checks the limits, and starts the next slice. */
  checkpoint(): void {
    const now = this.clock.startSlice();
    const { signal, onProgress } = this.options;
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

  result(): Result<State, Action> {
    const { best } = this.incumbent;
    const isProven = this.incumbent.isProven && !this.isUnbounded;
    const stats = this.stats();
    const { strategy } = this;
    const result: Writable<Result<State, Action>> = best
      ? {
          status: isProven ? "optimal" : "feasible",
          score: flip(this.objective, best.cost),
          actions: best.actions(),
          state: best.state,
          strategy,
          stats,
        }
      : { status: isProven ? "infeasible" : "unknown", strategy, stats };
    // Spreading would cost a tiny search a tenth of its time.
    const [bound, hints] = [this.bound(), this.hints(!isProven)];
    if (bound !== undefined) result.bound = bound;
    if (!isProven && bound !== undefined && best) result.gap = this.gap();
    if (this.foundBy !== undefined && this.foundBy !== strategy) result.foundBy = this.foundBy;
    if (bound !== undefined && this.boundBy !== undefined && this.boundBy !== strategy)
      result.boundBy = this.boundBy;
    if (!isProven && this.stoppedBy) result.stoppedBy = this.stoppedBy;
    if (this.isUnbounded) result.unbounded = true;
    if (hints) result.hints = hints;
    return result;
  }

  private gap(): number | undefined {
    return this.isUnbounded ? undefined : gapOf(this.incumbent.cost, this.incumbent.lowerBound);
  }

  private checkTargets(): void {
    const { stopAtGap } = this.options;
    const isClose = stopAtGap !== undefined && (this.gap() ?? Number.NaN) <= stopAtGap;
    if (isClose || this.incumbent.cost <= this.target) throw new Halt("target");
  }

  private hints(isUnfinished: boolean): string[] | undefined {
    const { symptoms, expandedForPlan, statistics } = this;
    return symptoms && hintsFor(symptoms, { expanded: statistics.expanded, expandedForPlan, isUnfinished });
  }

  /** The last state allowed ends the slice, so that a piece can stop cleanly. One more ends the search. */
  private reachNodeLimit(): void {
    this.clock.endSlice();
    if (this.statistics.expanded === this.nodeLimit) return;
    this.statistics.expanded--;
    throw new Halt("nodes");
  }

  private planOf({ cost, state, actions }: Offer<State, Action>): Plan<State, Action> {
    return {
      score: flip(this.objective, cost),
      get actions(): Action[] {
        return actions();
      },
      state,
    };
  }

  private bound(): number | undefined {
    const bound = Math.min(this.incumbent.lowerBound, this.incumbent.cost);
    return Number.isFinite(bound) && !this.isUnbounded ? flip(this.objective, bound) : undefined;
  }

  private progress(): Progress {
    const { best } = this.incumbent;
    const score = best && flip(this.objective, best.cost);
    const [hints, gap] = [this.hints(true), this.gap()];
    return {
      score,
      bound: this.bound(),
      ...(gap !== undefined && { gap }),
      preparing: this.preparing,
      ...(hints && { hints }),
      stats: this.stats(),
    };
  }
}
