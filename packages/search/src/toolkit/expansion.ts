import type { Run, Space } from "../strategy.ts";
import { endingOf } from "./ending.ts";
import { ABSENT } from "./key-table.ts";
import { canBeat, roundingOf } from "./rounding.ts";
import { type Arrival, StateRegistry } from "./state-registry.ts";
import { Successors } from "./successors.ts";

/** The child that an {@link Expansion} has just made. The object is reused for the next. */
export interface Child<State> extends Arrival<State> {
  /** The cost of the move to it. */
  readonly step: number;
  /** The cost of ending there; `Infinity` if no plan can. */
  readonly ending: number;
}

/** Options of an {@link Expansion}. */
export interface ExpansionOptions<State, Action> {
  /** Where nodes are kept. Default: a new registry in the run's memory. */
  readonly nodes?: StateRegistry<State, Action>;
  /** Whether children are passed to `run.trace`. Default: `true`. */
  readonly isTraced?: boolean;
}

type Writable<Type> = { -readonly [Name in keyof Type]: Type[Name] };

/**
 * Expands the nodes of a search that keeps a frontier. It offers the plans that it meets, and turns away the
 * children that are duplicates, dominated or cannot beat the incumbent. The strategy decides only the order:
 *
 *     if (expansion.start()) enqueue(expansion.keep());
 *     while (…) {
 *       expansion.open(dequeue());
 *       while (expansion.hasNext) {
 *         if (run.due()) yield;
 *         if (expansion.next()) enqueue(expansion.keep());
 *       }
 *     }
 */
export class Expansion<State, Action> {
  /** Every node so far. */
  readonly nodes: StateRegistry<State, Action>;
  /** What `start` or `next` made last. */
  readonly child: Child<State>;
  private readonly made: Writable<Child<State>>;
  private readonly space: Space<State, Action>;
  private readonly run: Run<State, Action>;
  private readonly successors: Successors<State, Action>;
  private readonly parent = { cost: 0, rounding: 0 };
  private readonly leastFloor: number;
  private readonly isTraced: boolean;
  private traced = 0;

  constructor(
    space: Space<State, Action>,
    run: Run<State, Action>,
    options: ExpansionOptions<State, Action> = {},
  ) {
    const { nodes = new StateRegistry(space, run.memory), isTraced = true } = options;
    const { initial } = space;
    this.space = space;
    this.run = run;
    this.nodes = nodes;
    this.isTraced = isTraced && run.trace !== undefined;
    this.successors = new Successors(initial);
    // Where moves count 1, a state that is no goal is at least one move from it.
    this.leastFloor = space.costIsLength ? 1 : -Infinity;
    this.made = {
      state: initial,
      from: initial,
      parent: ABSENT,
      index: 0,
      depth: 0,
      cost: 0,
      rounding: 0,
      floor: -Infinity,
      step: 0,
      ending: Infinity,
    };
    this.child = this.made;
  }

  /** Whether the node being expanded has another action. */
  get hasNext(): boolean {
    return this.successors.next < this.successors.end;
  }

  /** Makes the initial state the child. It returns whether that is worth a search. */
  start(): boolean {
    const isWorthwhile = this.judge();
    if (isWorthwhile) this.run.prove(this.made.floor);
    return isWorthwhile;
  }

  /** The same for one of several starts, before any node is opened. `index` tells them apart in the tree. */
  startAt(state: State, cost: number, index: number): boolean {
    if (cost === Infinity) return false;
    Object.assign(this.made, { state, from: state, cost, rounding: roundingOf(cost, cost), index });
    return this.judge();
  }

  /** Closes a node, and starts on its actions. One that is outdone or cannot beat the incumbent has none. */
  open(node: number): void {
    const { nodes, successors, parent, made } = this;
    if (!nodes.isOpen(node)) return;
    parent.cost = nodes.cost(node);
    parent.rounding = nodes.rounding(node);
    const state = nodes.close(node);
    if (!canBeat(parent, nodes.floor(node), this.run.cutoff)) return;
    this.run.countExpanded();
    successors.state = state;
    successors.list(this.space.actions(state));
    made.from = state;
    made.parent = node;
    made.depth = nodes.depth(node) + 1;
  }

  /** Makes the next child. If it returns `true`, the child is worth a search: `keep` it or `drop` it. */
  next(): boolean {
    const { space, successors, parent, made } = this;
    made.index = successors.next++;
    const action = successors.actions[made.index];
    made.state = successors.make(space, successors.state, action);
    this.run.countGenerated(made.depth);
    const step = space.stepCost(successors.state, action, made.state);
    made.step = step;
    if (step === Infinity) return false;
    made.cost = parent.cost + step;
    made.rounding = parent.rounding + roundingOf(step, made.cost);
    return this.judge();
  }

  /** Makes a node of the child, and returns it. */
  keep(): number {
    const node = this.nodes.add(this.made, this.successors.action);
    this.successors.keep(this.made.state);
    if (this.isTraced) this.trace(node, undefined);
    return node;
  }

  /** Turns the child away, in the name of a rule. */
  drop(rule: string): false {
    this.run.countPruned(rule);
    if (this.isTraced) this.trace(undefined, rule);
    return false;
  }

  private judge(): boolean {
    const { space, run, made } = this;
    const { state } = made;
    const isGoal = space.isGoal(state);
    made.ending = endingOf(space, state, isGoal);
    if (made.ending < Infinity && canBeat(made, made.ending, run.cutoff)) {
      this.successors.keep(state);
      run.offer(
        made.cost + made.ending,
        state,
        this.nodes.tree.plan(made.parent, made.index, this.successors.action),
        made.rounding + roundingOf(made.ending, made.cost + made.ending),
      );
    }
    if (isGoal || made.depth >= space.maxDepth) {
      if (this.isTraced) this.trace(undefined, undefined);
      return false;
    }
    if (!this.nodes.admits(made)) {
      run.countHit?.();
      return this.drop(this.nodes.refusedBy);
    }
    // With a constant, the call allocates no number.
    const floor =
      space.maxDepth === Infinity
        ? space.floor(state, Infinity)
        : space.floor(state, space.maxDepth - made.depth);
    made.floor = Math.max(floor, this.leastFloor);
    return canBeat(made, made.floor, run.cutoff) || this.drop("bound");
  }

  /** A child that is no node gets an id below -1. */
  private trace(node: number | undefined, cut: string | undefined): void {
    const { parent } = this.made;
    const action = parent === ABSENT ? undefined : this.successors.action;
    this.run.trace?.({ id: node ?? -2 - this.traced++, parent, action, cut });
  }
}
