import { admittingTies } from "../toolkit/rounding.ts";

/** A plan's actions, or a way to list them. Listing every improvement of a very long plan takes quadratic time. */
export type LazyActions<Action> = readonly Action[] | (() => Action[]);

/** A plan as a strategy offers it. */
export interface Offer<State, Action> {
  readonly cost: number;
  readonly rounding: number;
  readonly state: State;
  /** Whether an equal plan may take its place. */
  yieldsTies: boolean;
  actions(): Action[];
}

/** The best plan so far, and what is proven of the plans still to come. */
export class Incumbent<State, Action> {
  /** A plan is of interest only if it costs less than this. */
  cutoff = Infinity;
  /** No plan that is yet to be offered costs less than this. */
  lowerBound = -Infinity;
  best: Offer<State, Action> | undefined = undefined;

  /** The cost of the best plan. The cutoff is a little more while that plan yields ties. */
  get cost(): number {
    return Math.min(this.cutoff, this.best?.cost ?? Infinity);
  }

  get isProven(): boolean {
    return this.lowerBound >= this.cost;
  }

  /** Keeps a plan if it beats the cutoff, and then returns it. */
  offer(
    cost: number,
    state: State,
    actions: LazyActions<Action>,
    rounding = 0,
  ): Offer<State, Action> | undefined {
    if (!(cost < this.cutoff)) return undefined;
    // Whole numbers have no rounding, so one that is greater is no tie, however close.
    const isWorse = cost > this.cost && Number.isInteger(cost) && Number.isInteger(this.cost);
    this.cutoff = cost;
    if (isWorse) return undefined;
    let listed = typeof actions === "function" ? undefined : [...actions];
    this.best = {
      cost,
      rounding,
      state,
      yieldsTies: false,
      actions: () => (listed ??= (actions as () => Action[])()),
    };
    return this.best;
  }

  /** Keeps a plan if it beats the best, but leaves room for an equal one to be offered in its place. */
  suggest(
    cost: number,
    state: State,
    actions: LazyActions<Action>,
    rounding = 0,
  ): Offer<State, Action> | undefined {
    if (!(cost < this.cost)) return undefined;
    const cutoff = Math.min(this.cutoff, admittingTies(cost, rounding));
    const kept = this.offer(cost, state, actions, rounding) as Offer<State, Action>;
    kept.yieldsTies = true;
    this.cutoff = cutoff;
    return kept;
  }

  prove(lowerBound: number): void {
    if (lowerBound > this.lowerBound) this.lowerBound = lowerBound;
  }
}
