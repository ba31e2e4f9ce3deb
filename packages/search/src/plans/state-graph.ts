import type { Run, Space } from "../strategy.ts";
import {
  ABSENT,
  Column,
  endingOf,
  HeldStates,
  KeyTable,
  PackedKey,
  rawKeyOf,
  Successors,
} from "../toolkit.ts";

// nodes   [ depth | id of its key | first edge | one past its last edge | last edge into it ]
// edges   [ source | target | index of the action | the edge before it into the same target ]
const DEPTH = 0;
const KEY = 1;
const FIRST_EDGE = 2;
const END_EDGE = 3;
const LAST_ENTRY = 4;
const SOURCE = 0;
const TARGET = 1;
const INDEX = 2;
const OTHER_ENTRY = 3;
const SLOT_BYTES = 24;

type Counter = Pick<Run<never, never>, "memory" | "due" | "countExpanded" | "countGenerated" | "countHit">;

/**
 * The states of a problem and the moves between them, as far as they have been expanded. Node 0 is the initial
 * state. Under a `maxDepth`, a state has a node for each depth, and so the graph has no cycle.
 */
export class StateGraph<State, Action> {
  readonly space: Space<State, Action>;
  readonly states: State[] = [];
  /** The cost of ending at each node; `Infinity` if no plan can. */
  readonly endings: number[] = [];
  hasNegativeStep = false;
  private readonly run: Counter;
  private readonly readKey: (state: State) => unknown;
  private readonly nodes: Column<Int32Array>;
  private readonly edges: Column<Int32Array>;
  private readonly steps: Column<Float64Array>;
  private readonly nodeIds: KeyTable;
  private readonly keyIds: KeyTable;
  private readonly held: HeldStates<State>;
  private readonly key = new PackedKey().inFamily();
  private readonly successors: Successors<State, Action>;
  private edgeCount = 0;

  constructor(space: Space<State, Action>, run: Counter) {
    this.space = space;
    this.run = run;
    this.readKey = rawKeyOf(space);
    this.nodes = new Column(Int32Array, 5, run.memory);
    this.edges = new Column(Int32Array, 4, run.memory);
    this.steps = new Column(Float64Array, 1, run.memory);
    this.nodeIds = new KeyTable(run.memory);
    this.keyIds = new KeyTable(run.memory);
    this.held = new HeldStates(run.memory, space.stateBytes, SLOT_BYTES);
    this.successors = new Successors(space.initial);
    this.nodeOf(space.initial, 0);
  }

  get size(): number {
    return this.states.length;
  }

  isExpanded(node: number): boolean {
    return this.nodes.get(node, FIRST_EDGE) !== ABSENT;
  }

  /** Adds a node's moves, and the nodes that they lead to. */
  *expand(node: number): Generator<undefined, void, undefined> {
    const { space, run, successors, nodes } = this;
    const [first, depth] = [this.edgeCount, this.depth(node) + 1];
    successors.state = this.states[node];
    if (depth <= space.maxDepth && !space.isGoal(successors.state)) {
      run.countExpanded();
      successors.list(space.actions(successors.state));
    }
    while (successors.next < successors.end) {
      if (run.due()) yield;
      const state = successors.take(space);
      run.countGenerated(depth);
      const step = space.stepCost(successors.state, successors.action, state);
      if (step < Infinity) this.addEdge(node, this.nodeOf(state, depth), step);
    }
    nodes.set(node, FIRST_EDGE, first);
    nodes.set(node, END_EDGE, this.edgeCount);
  }

  /** Actions from the start on the way by which a node was found. Under a `maxDepth` that is every way. */
  depth(node: number): number {
    return this.nodes.get(node, DEPTH);
  }

  /** A number that nodes of one state share. */
  keyOf(node: number): number {
    return this.nodes.get(node, KEY);
  }

  /** A node's edges are numbered from this, in action order, up to `endEdge`. */
  firstEdge(node: number): number {
    return Math.max(0, this.nodes.get(node, FIRST_EDGE));
  }

  endEdge(node: number): number {
    return this.nodes.get(node, END_EDGE);
  }

  /** The edges that lead to a node. */
  entries(node: number): number[] {
    const entries: number[] = [];
    for (
      let edge = this.nodes.get(node, LAST_ENTRY);
      edge !== ABSENT;
      edge = this.edges.get(edge, OTHER_ENTRY)
    )
      entries.push(edge);
    return entries.reverse();
  }

  source(edge: number): number {
    return this.edges.get(edge, SOURCE);
  }

  target(edge: number): number {
    return this.edges.get(edge, TARGET);
  }

  step(edge: number): number {
    return this.steps.get(edge, 0);
  }

  /** The action of an edge, as its source lists it. */
  action(edge: number): Action {
    return this.space.actions(this.states[this.source(edge)])[this.edges.get(edge, INDEX)];
  }

  private nodeOf(state: State, depth: number): number {
    const { space, nodes } = this;
    const node = this.size;
    let keyId = node;
    if (space.has.key) {
      const key = this.readKey(state);
      const isLayered = space.maxDepth < Infinity;
      const known = this.nodeIds.find(this.key.set(key, isLayered ? depth : undefined));
      if (known !== ABSENT) {
        this.run.countHit?.();
        return known;
      }
      this.nodeIds.add(this.key);
      if (isLayered) keyId = this.keyIds.find(this.key.set(key));
      if (keyId === ABSENT) keyId = this.keyIds.add(this.key);
    }
    this.held.add(state, this.successors.state);
    nodes.reach(node);
    nodes.set(node, DEPTH, depth);
    nodes.set(node, KEY, keyId);
    nodes.set(node, FIRST_EDGE, ABSENT);
    nodes.set(node, LAST_ENTRY, ABSENT);
    this.successors.keep(state);
    this.states.push(state);
    this.endings.push(endingOf(space, state));
    return node;
  }

  private addEdge(source: number, target: number, step: number): void {
    const { edges, nodes } = this;
    const edge = this.edgeCount;
    edges.reach(edge);
    this.steps.reach(edge);
    edges.set(edge, SOURCE, source);
    edges.set(edge, TARGET, target);
    edges.set(edge, INDEX, this.successors.next - 1);
    edges.set(edge, OTHER_ENTRY, nodes.get(target, LAST_ENTRY));
    nodes.set(target, LAST_ENTRY, edge);
    this.steps.set(edge, 0, step);
    this.hasNegativeStep ||= step < 0;
    this.edgeCount++;
  }
}
