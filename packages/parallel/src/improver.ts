import {
  type Plan,
  type Problem,
  type Progress,
  type Result,
  type Stats,
  type Strategy,
  solveInSteps,
} from "@grid/search";
import { addStats, type DividedSearch, NO_WORK } from "@grid/search/split";
import { Pace } from "./pace.ts";

/** Its part of the node limit. What it leaves goes to the workers. */
const NODE_SHARE = 1 / 4;

type AnyResult = Result<unknown, unknown>;

export interface ImproverLimits {
  readonly nodeLimit?: number;
  readonly memoryLimitBytes: number;
  readonly stopAtGap?: number;
}

/** One run of the strategy, from one plan. */
interface Attempt {
  readonly steps: Generator<undefined, AnyResult, undefined>;
  readonly signal: { aborted: boolean };
}

/** A prepared problem, whose slow set-up is not done again at each restart, under the improver's smaller limits. */
function withoutPreparation(problem: Problem<unknown, unknown>): Problem<unknown, unknown> {
  const members: Record<PropertyKey, unknown> = {};
  // It may be an instance, with its methods on a prototype and private fields behind them.
  for (let owner = problem; owner && owner !== Object.prototype; owner = Object.getPrototypeOf(owner)) {
    for (const name of Reflect.ownKeys(owner)) {
      const member: unknown = Reflect.get(problem, name);
      members[name] = typeof member === "function" ? member.bind(problem) : member;
    }
  }
  return { ...problem, ...members, initial: problem.initial, prepare: undefined };
}

/** Runs a division's `improver` on this thread, a slice at a time, and gives its plans and bounds to the search. */
export class Improver {
  private readonly problem: Problem<unknown, unknown>;
  private readonly strategy: Strategy;
  private readonly search: DividedSearch;
  private readonly limits: ImproverLimits;
  private readonly nodeLimit: number;
  private readonly pace = new Pace();
  private attempt: Attempt | undefined = undefined;
  /** The cost of the best plan that it knows. Absent until it has begun. */
  private knownCost: number | undefined = undefined;
  private found: Plan<unknown, unknown> | undefined = undefined;
  private earlierWork: Stats = NO_WORK;
  private currentWork: Stats = NO_WORK;
  private isRetired = false;

  constructor(
    problem: Problem<unknown, unknown>,
    strategy: Strategy,
    search: DividedSearch,
    limits: ImproverLimits,
  ) {
    this.problem = withoutPreparation(problem);
    this.strategy = strategy;
    this.search = search;
    this.limits = limits;
    this.nodeLimit = Math.floor(NODE_SHARE * (limits.nodeLimit ?? Infinity));
    if (this.nodeLimit < Infinity) search.withheldNodes = this.nodeLimit;
  }

  get stats(): Stats {
    return addStats(this.earlierWork, this.currentWork);
  }

  /** Whether it has work to do, now or after a rest. */
  get isActive(): boolean {
    return !this.isRetired && (this.attempt !== undefined || this.isBehind);
  }

  get isDue(): boolean {
    return this.isActive && this.pace.isDue(performance.now(), this.search.best !== undefined);
  }

  /** Works for about a millisecond. */
  slice(): void {
    const [startedAt, before] = [performance.now(), this.bestCost];
    if (this.isBehind) {
      this.abandon();
      if (!this.isRetired) this.begin();
    }
    this.step();
    this.pace.record(startedAt, performance.now(), this.bestCost < before);
  }

  /** Ends its work for good. */
  retire(): void {
    this.abandon();
    this.isRetired = true;
    this.search.withheldNodes = this.earlierWork.expanded;
  }

  private get bestCost(): number {
    return this.search.best?.cost ?? Infinity;
  }

  private get isBehind(): boolean {
    return this.knownCost === undefined || this.bestCost < this.knownCost;
  }

  private begin(): void {
    const signal = { aborted: false };
    const steps = solveInSteps(this.problem, {
      ...this.limits,
      strategy: this.strategy,
      startFrom: this.search.plan()?.actions,
      nodeLimit: this.nodeLimit - this.earlierWork.expanded,
      // The coordinator keeps the time. This only makes the clock be read often, so that slices are short.
      timeLimitMs: Number.MAX_VALUE,
      signal,
      onImprove: (plan) => {
        this.found = plan;
      },
      onProgress: (progress) => this.takeProgress(progress),
    });
    this.attempt = { steps, signal };
    this.knownCost = this.bestCost;
  }

  /** A search gives its exact statistics and its last bound only as it ends. */
  private abandon(): void {
    if (this.attempt) this.attempt.signal.aborted = true;
    while (this.attempt) this.step();
  }

  private step(): void {
    const { attempt } = this;
    // One that throws is not stepped again.
    this.attempt = undefined;
    const step = attempt?.steps.next();
    if (!step?.done) this.attempt = attempt;
    // Listing a plan takes time, so only the last of a slice is passed on.
    if (this.found) this.knownCost = this.search.suggest(this.found.actions);
    this.found = undefined;
    if (step?.done) this.takeResult(step.value);
  }

  private takeProgress({ bound, stats }: Progress): void {
    this.currentWork = stats;
    if (bound !== undefined) this.search.suggestBound(this.costOf(bound));
  }

  private takeResult({ status, bound, stats, stoppedBy, unbounded }: AnyResult): void {
    this.earlierWork = addStats(this.earlierWork, stats);
    this.currentWork = NO_WORK;
    if (status === "infeasible") this.search.suggestBound(Infinity);
    else if (bound !== undefined) this.search.suggestBound(this.costOf(bound));
    if (status === "optimal" || status === "infeasible" || stoppedBy === "nodes" || unbounded) this.retire();
  }

  private costOf(score: number): number {
    return this.problem.objective === "minimize" ? score : -score;
  }
}
