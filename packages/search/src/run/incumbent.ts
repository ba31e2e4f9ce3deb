/** A plan's actions, or a way to list them. Listing every improvement of a very long plan takes quadratic time. */
export type LazyActions<Action> = readonly Action[] | (() => Action[]);

/** A plan as a strategy offers it. */
export interface Offer<State, Action> {
  readonly cost: number;
  readonly state: State;
  actions(): Action[];
}

/** The best plan so far, and what is proven of the plans still to come. */
export class Incumbent<State, Action> {
  /** A plan is of interest only if it costs less than this. */
  cutoff = Infinity;
  /** No plan that is yet to be offered costs less than this. */
  lowerBound = -Infinity;
  best: Offer<State, Action> | undefined = undefined;

  get isProven(): boolean {
    return this.lowerBound >= this.cutoff;
  }

  /** Keeps a plan if it beats the cutoff, and then returns it. */
  offer(cost: number, state: State, actions: LazyActions<Action>): Offer<State, Action> | undefined {
    if (!(cost < this.cutoff)) return undefined;
    let listed = typeof actions === "function" ? undefined : [...actions];
    this.cutoff = cost;
    this.best = { cost, state, actions: () => (listed ??= (actions as () => Action[])()) };
    return this.best;
  }

  prove(lowerBound: number): void {
    if (lowerBound > this.lowerBound) this.lowerBound = lowerBound;
  }
}
