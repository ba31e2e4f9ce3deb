import type { IndexedPlan } from "../division.ts";
import type { Progress, SolveOptions } from "../options.ts";
import type { Problem } from "../problem.ts";
import type { Plan, Result } from "../result.ts";
import { flip, gapOf, targetCost } from "../run/scores.ts";
import { marginOf } from "../toolkit/rounding.ts";
import { indexedPlan, planAlong } from "./indexed-plans.ts";
import { indexedStart } from "./outside-plans.ts";

/** The best plan and bound of a search on one thread, together with those that come from outside it. */
export class Standings {
  /** No plan costs less than this. */
  lowerBound = -Infinity;
  /** A plan that costs this or less is good enough. */
  readonly target: number;
  private readonly problem: Problem<unknown, unknown>;
  private readonly options: SolveOptions;
  private cost = Infinity;
  /** The best plan, which is listed only on need, and who found it if that was not the search itself. */
  private list: (() => IndexedPlan) | undefined = undefined;
  private finder: string | undefined = undefined;
  private readonly wishes: IndexedPlan | undefined;

  constructor(
    problem: Problem<unknown, unknown>,
    options: Pick<SolveOptions, "stopAt" | "stopAtGap" | "startFrom" | "repair" | "onImprove">,
  ) {
    this.problem = problem;
    this.options = options;
    this.target = targetCost(problem.objective, options.stopAt);
    this.wishes = options.startFrom && indexedStart(problem, options.startFrom, options.repair);
    if (this.wishes) this.recall(this.wishes, "start");
  }

  /** Whether the best plan is proven, or that there is none. */
  get isProven(): boolean {
    return this.lowerBound >= this.cost;
  }

  /** Whether `stopAt` or `stopAtGap` is met. */
  get isAtTarget(): boolean {
    const gap = gapOf(this.cost, this.lowerBound) ?? Number.NaN;
    return this.cost <= this.target || gap <= (this.options.stopAtGap ?? Number.NaN);
  }

  /** The best plan. */
  best(): IndexedPlan | undefined {
    const plan = this.list?.();
    this.list &&= () => plan as IndexedPlan;
    return plan;
  }

  /** The same, or with none, the legal moves that a repair led to. */
  start(): IndexedPlan | undefined {
    return this.best() ?? this.wishes;
  }

  /** Takes a plan that the caller knows of already. */
  recall(plan: IndexedPlan, finder: string): void {
    this.keep(plan.cost, () => plan, finder);
  }

  /** Takes a new plan from outside. */
  suggest(plan: IndexedPlan, finder: string): void {
    if (this.keep(plan.cost, () => plan, finder))
      this.options.onImprove?.(planAlong(this.problem, plan.path));
  }

  /** Takes a plan of the search itself. */
  offer(plan: Plan<unknown, unknown>): void {
    if (this.keepOwn(plan)) this.options.onImprove?.(plan);
  }

  /** Takes a proof that no plan costs less than this. */
  prove(lowerBound: number): void {
    this.lowerBound = Math.max(this.lowerBound, lowerBound);
  }

  /** Takes the search's progress, and gives that of all. */
  withProgress(progress: Progress): Progress {
    if (progress.bound !== undefined) this.prove(this.flipped(progress.bound));
    const score = this.cost < Infinity ? this.flipped(this.cost) : undefined;
    return { ...progress, score, ...this.boundAndGap() };
  }

  /** Takes the search's result, and gives that of all. A proof keeps its own plan. */
  withResult(own: Result<unknown, unknown>): Result<unknown, unknown> {
    const hasProof = own.status === "optimal" || own.status === "infeasible";
    if ("score" in own) this.keepOwn(own);
    if (own.status === "optimal")
      [this.list, this.finder] = [() => indexedPlan(this.problem, own.actions), undefined];
    if (own.unbounded) this.lowerBound = -Infinity;
    else this.prove(hasProof ? Infinity : own.bound === undefined ? -Infinity : this.flipped(own.bound));
    if (hasProof || own.unbounded) return own;

    const { status: _status, foundBy: ownFinder, stoppedBy, hints, gap: _gap, ...rest } = own;
    const { finder, isProven } = this;
    const plan = finder === undefined ? undefined : planAlong(this.problem, this.best()?.path ?? []);
    const foundBy = finder ?? ownFinder;
    const hasPlan = this.cost < Infinity;
    return {
      ...rest,
      ...plan,
      status: hasPlan ? (isProven ? "optimal" : "feasible") : isProven ? "infeasible" : "unknown",
      ...this.boundAndGap(),
      ...(foundBy !== undefined && foundBy !== own.strategy && { foundBy }),
      ...(!isProven && stoppedBy && { stoppedBy: this.isAtTarget ? "target" : stoppedBy }),
      ...(hints && hasPlan === "score" in own && !isProven && { hints }),
    } as Result<unknown, unknown>;
  }

  private keepOwn(plan: Plan<unknown, unknown>): boolean {
    return this.keep(this.flipped(plan.score), () => indexedPlan(this.problem, plan.actions), undefined);
  }

  private keep(cost: number, list: () => IndexedPlan, finder: string | undefined): boolean {
    // The search itself has judged whether one of its plans beats another.
    const isExact =
      (finder ?? this.finder) === undefined || (Number.isInteger(cost) && Number.isInteger(this.cost));
    if (!(this.cost - cost > (isExact ? 0 : marginOf(0, cost)))) return false;
    [this.cost, this.list, this.finder] = [cost, list, finder];
    return true;
  }

  private boundAndGap(): { bound?: number; gap?: number } {
    const bound = Math.min(this.lowerBound, this.cost);
    const gap = this.isProven ? undefined : gapOf(this.cost, this.lowerBound);
    return {
      ...(Number.isFinite(bound) && { bound: this.flipped(bound) }),
      ...(gap !== undefined && { gap }),
    };
  }

  private flipped(amount: number): number {
    return flip(this.problem.objective, amount);
  }
}
