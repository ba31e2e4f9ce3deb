import type { Progress, SolveOptions } from "../options.ts";
import type { Run } from "../strategy.ts";
import { Halt } from "../toolkit/halt.ts";
import type { PlayedPlan } from "../toolkit/play-plan.ts";
import type { TraceEvent } from "../trace.ts";
import type { Symptoms } from "./hints.ts";
import { Incumbent, type LazyActions, type Offer } from "./incumbent.ts";
import { LimitKeeper } from "./limit-keeper.ts";
import { planOf, progressOf, type Standing } from "./report.ts";
import { gapOf, type Objective, targetCost } from "./scores.ts";

/** The {@link Run} of a whole search: beside the limits, it keeps the incumbent, the bound, and who gave each. */
export class Driver<State, Action>
  extends LimitKeeper
  implements Run<State, Action>, Standing<State, Action>
{
  incumbent = new Incumbent<State, Action>();
  strategy = "";
  foundBy: string | undefined = undefined;
  boundBy: string | undefined = undefined;
  expandedForPlan = Infinity;
  isUnbounded = false;
  wishes: readonly unknown[] | undefined = undefined;
  symptoms: Symptoms | undefined = undefined;
  readonly objective: Objective;
  readonly trace: ((event: TraceEvent<Action>) => void) | undefined;
  private readonly options: SolveOptions<State, Action>;
  private readonly target: number;

  constructor(objective: Objective, options: SolveOptions<State, Action>) {
    super(options);
    this.objective = objective;
    this.options = options;
    this.trace = options.onTrace;
    this.target = targetCost(objective, options.stopAt);
  }

  get cutoff(): number {
    return this.turns.yieldsTies ? this.incumbent.cost : this.incumbent.cutoff;
  }

  get best(): Offer<State, Action> | undefined {
    return this.incumbent.best;
  }

  override get hasTarget(): boolean {
    return this.options.stopAt !== undefined || this.options.stopAtGap !== undefined;
  }

  override get lowerBound(): number {
    return this.incumbent.lowerBound;
  }

  credit(strategy: string): void {
    this.strategy = strategy;
  }

  /** Takes what `startFrom` led to. It is no improvement, so `onImprove` is not told. */
  startWith({ cost, states, actions, isComplete }: PlayedPlan<State, Action>): void {
    if (!isComplete) {
      this.wishes = actions;
      return;
    }
    this.incumbent.offer(cost, states[actions.length], actions);
    this.foundBy = "start";
    this.expandedForPlan = 0;
    this.checkTargets();
  }

  offer(cost: number, state: State, actions: LazyActions<Action>, rounding = 0): void {
    const { incumbent, turns } = this;
    const before = incumbent.best;
    const kept = turns.yieldsTies
      ? incumbent.suggest(cost, state, actions, rounding)
      : incumbent.offer(cost, state, actions, rounding);
    if (kept === undefined) return;
    this.foundBy = turns.name;
    // It may only have taken the place of a plan that yields ties.
    if (before !== undefined && before.cost - cost <= (before.yieldsTies ? before.rounding + rounding : 0))
      return;
    this.expandedForPlan = this.statistics.expanded;
    this.options.onImprove?.(planOf(this.objective, kept));
    this.checkTargets();
  }

  prove(lowerBound: number): void {
    const { incumbent, turns } = this;
    if (!(lowerBound > incumbent.lowerBound)) return;
    if (!incumbent.isProven) this.boundBy = turns.name;
    // A search that yields ties has not looked for them.
    incumbent.prove(turns.yieldsTies ? Math.min(lowerBound, incumbent.cost) : lowerBound);
    if (this.options.stopAtGap !== undefined) this.checkTargets();
  }

  /** Takes the strategy's word that no plan is left. */
  finishProof(): void {
    if (!this.incumbent.isProven) this.boundBy = this.turns.name;
    this.incumbent.prove(Infinity);
  }

  proveUnbounded(): void {
    this.isUnbounded = true;
    if (this.target > -Infinity) return;
    // Callers take a search that no limit stopped for a proof, so this names the limit that it would run into.
    throw new Halt(this.nodeLimit < Infinity ? "nodes" : this.timeLimitMs < Infinity ? "time" : undefined);
  }

  protected override progress(): Progress {
    return progressOf(this);
  }

  private checkTargets(): void {
    const { stopAtGap } = this.options;
    const { cost, lowerBound } = this.incumbent;
    const isClose =
      stopAtGap !== undefined && !this.isUnbounded && (gapOf(cost, lowerBound) ?? Number.NaN) <= stopAtGap;
    if (isClose || cost <= this.target) throw new Halt("target");
  }
}
