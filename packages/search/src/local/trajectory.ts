/** How a run of legal moves ends. Each is better than those before it. */
export const DEAD_END = 0;
export const FORBIDDEN_GOAL = 1;
export const PLAN = 2;

/** What two runs are compared by. */
export interface Outcome {
  readonly end: number;
  readonly length: number;
  readonly cost: number;
}

/** Positive if one run gets further than another, whatever they cost. Of two dead ends, the later is further. */
export function lead(a: Outcome, b: Outcome): number {
  return a.end === DEAD_END && b.end === DEAD_END ? a.length - b.length : a.end - b.end;
}

export function isBetter(a: Outcome, b: Outcome): boolean {
  return (lead(a, b) || b.cost - a.cost) > 0;
}

/** A run of legal moves from the start, with the states along it. A *place* is an index into `actions`. */
export class Trajectory<State, Action> implements Outcome {
  /** The state before each place, and the last state. */
  readonly states: State[];
  readonly actions: Action[];
  /** The cost of each action, and last that of ending, or what stands for it where no plan may end. */
  readonly steps: number[];
  readonly end: number;
  /** The cost of the way to each state, and last that of the whole. */
  private readonly costs: number[] = [0];

  constructor(states: State[], actions: Action[], steps: number[], end: number) {
    this.states = states;
    this.actions = actions;
    this.steps = steps;
    this.end = end;
    for (let place = 0; place < steps.length; place++) this.costs.push(this.costs[place] + steps[place]);
  }

  /** The run with no moves, from which every other can start. */
  static at<State, Action>(initial: State): Trajectory<State, Action> {
    return new Trajectory([initial], [], [Infinity], DEAD_END);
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
