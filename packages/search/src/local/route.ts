/** A finished plan, with the states along it. A *place* is an index into `actions`. */
export class Route<State, Action> {
  /** The state before each place, and the last state. */
  readonly states: State[];
  readonly actions: Action[];
  /** The cost of each action, and last that of ending. */
  readonly steps: number[];
  /** The cost of the way to each state, and last that of the plan. */
  private readonly costs: number[] = [0];

  constructor(states: State[], actions: Action[], steps: number[]) {
    this.states = states;
    this.actions = actions;
    this.steps = steps;
    for (let place = 0; place < steps.length; place++) this.costs.push(this.costs[place] + steps[place]);
  }

  get length(): number {
    return this.actions.length;
  }

  get cost(): number {
    return this.costs[this.steps.length];
  }

  costBefore(place: number): number {
    return this.costs[place];
  }

  costFrom(place: number): number {
    return this.cost - this.costs[place];
  }

  /** The median size of the steps that have any, or 0. */
  typicalStep(): number {
    const sizes = Float64Array.from(this.steps.filter(Boolean), Math.abs).sort();
    return sizes[sizes.length >> 1] ?? 0;
  }
}
