import type { Budget } from "../run/budget.ts";
import type { Counter, Driver } from "../run/driver.ts";
import type { Space } from "../strategy.ts";
import { NO_PARENT } from "../toolkit/search-tree.ts";
import { StateRegistry } from "../toolkit/state-registry.ts";

/** What a strategy with a frontier decides about each new state. */
export interface Policy<State> {
  /** A cost that the state's future cannot go below. */
  estimate(state: State, movesLeft: number): number;
  /** Sees each step and ending, and may refuse it. */
  inspect?(method: "step" | "value", cost: number): void;
  /** May turn a state away, by naming the rule that did. `ending` is the cost of stopping there. */
  refuse?(cost: number, estimate: number, ending: number): string | undefined;
  /** Takes a new node into the frontier. */
  enqueue(node: number, cost: number, estimate: number, ending: number): void;
}

/** Makes the children of a node: offers those that end a plan, and passes on those still worth a search. */
export class Expander<State, Action> {
  readonly nodes: StateRegistry<State, Action>;
  private readonly space: Space<State, Action>;
  private readonly run: Driver<State, Action>;
  private readonly policy: Policy<State>;
  private readonly duplicates: Counter;
  private spare: State | undefined = undefined;

  constructor(
    space: Space<State, Action>,
    run: Driver<State, Action>,
    memory: Budget,
    policy: Policy<State>,
  ) {
    this.space = space;
    this.run = run;
    this.policy = policy;
    this.nodes = new StateRegistry(space, memory);
    this.duplicates = run.counter("duplicate");
  }

  start(): void {
    this.consider(this.space.initial, this.space.initial, NO_PARENT, 0, undefined, 0, 0);
  }

  expand(node: number, pass = 1): void {
    const { space, run, nodes } = this;
    run.countExpanded();
    const state = nodes.close(node, pass);
    const cost = nodes.cost(node);
    const depth = nodes.depth(node) + 1;
    const actions = space.actions(state);
    run.fuel -= actions.length;
    for (let index = 0; index < actions.length; index++) {
      const action = actions[index];
      const next = space.apply(state, action, this.spare);
      run.countGenerated(depth);
      const step = space.stepCost(state, action, next);
      this.policy.inspect?.("step", step);
      const isHeld = step < Infinity && this.consider(next, state, node, index, action, cost + step, depth);
      if (next !== state) this.spare = isHeld || next === space.initial ? undefined : next;
    }
  }

  /** Returns whether anything now holds the state. */
  private consider(
    state: State,
    from: State,
    parent: number,
    index: number,
    action: Action | undefined,
    cost: number,
    depth: number,
  ): boolean {
    const { space, run, nodes, policy } = this;
    const isGoal = space.isGoal(state);
    const ending = isGoal || !space.has.isGoal ? space.endCost(state) : Infinity;
    const improves = cost + ending < run.cutoff;
    if (ending < Infinity) policy.inspect?.("value", ending);
    if (improves) run.offer(cost + ending, state, nodes.tree.plan(parent, index));

    let cut: string | undefined;
    let node = -1;
    if (!isGoal && depth < space.maxDepth) {
      if (nodes.admits(state, cost, depth)) {
        const estimate = policy.estimate(state, space.maxDepth - depth);
        cut = cost + estimate >= run.cutoff ? "bound" : policy.refuse?.(cost, estimate, ending);
        if (cut === undefined) {
          node = nodes.add(state, from, parent, index, cost, cost + estimate);
          policy.enqueue(node, cost, estimate, ending);
        } else run.countPruned(cut);
      } else {
        cut = "duplicate";
        this.duplicates.count++;
        run.memoHits++;
      }
    }
    run.trace?.({ id: node < 0 ? -2 - run.generated : node, parent, action, cut });
    return improves || node >= 0;
  }
}

/** The problem's bound. Where moves count 1, a state that is no goal is at least one move from it. */
export function boundOf<State>(space: Space<State, unknown>): Policy<State>["estimate"] {
  const least = space.costIsLength ? 1 : -Infinity;
  return (state, movesLeft) => Math.max(least, space.floor(state, movesLeft));
}
