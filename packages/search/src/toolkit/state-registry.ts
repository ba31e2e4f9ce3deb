import type { Memory, Space } from "../strategy.ts";
import { Column } from "./column.ts";
import { HeldStates } from "./held-states.ts";
import { ABSENT, KeyTable } from "./key-table.ts";
import { PackedKey } from "./packed-key.ts";
import { SearchTree } from "./search-tree.ts";
import { StateStore } from "./state-store.ts";

const DEPTH = 0;
/** The node before this one with the same key. */
const RIVAL = 1;
const STATUS = 2;
const COST = 0;
const FLOOR = 1;
const OPEN = 0;
const DROPPED = -1;
const SHELF_BYTES = 8;

/**
 * The nodes of a search that keeps a frontier. A better way to a known state is a new node, so a node's
 * plan never changes. Under a `maxDepth`, a dearer way is kept too if it is shorter.
 */
export class StateRegistry<State, Action> {
  readonly tree: SearchTree<State, Action>;
  /** The latest node with the key that `admits` last saw, or `ABSENT`. */
  rival: number = ABSENT;
  private readonly space: Space<State, Action>;
  private readonly weighsDepth: boolean;
  private readonly keys: KeyTable;
  private readonly latest: Column<Int32Array>;
  private readonly facts: Column<Int32Array>;
  private readonly costs: Column<Float64Array>;
  private readonly shelf = new StateStore<State>();
  private readonly held: HeldStates<State>;
  private readonly key = new PackedKey();
  private keyId: number = ABSENT;

  constructor(space: Space<State, Action>, memory: Memory, weighsDepth: boolean = space.maxDepth < Infinity) {
    this.space = space;
    this.weighsDepth = weighsDepth;
    this.tree = new SearchTree(space, memory);
    this.keys = new KeyTable(memory);
    this.latest = new Column(Int32Array, 1, memory);
    this.facts = new Column(Int32Array, 3, memory);
    this.costs = new Column(Float64Array, 2, memory);
    this.held = new HeldStates(memory, space.stateBytes, SHELF_BYTES);
  }

  /** Whether no known node is as good a way to this state. Call it just before `add`. */
  admits(state: State, cost: number, depth: number): boolean {
    if (!this.space.has.key) return true;
    this.keyId = this.keys.find(this.key.set(this.space.key(state)));
    this.rival = this.keyId === ABSENT ? ABSENT : this.latest.get(this.keyId, 0);
    if (!this.weighsDepth) return this.rival === ABSENT || cost < this.cost(this.rival);
    for (let node = this.rival; node !== ABSENT; node = this.rivalOf(node)) {
      if (this.cost(node) <= cost && this.depth(node) <= depth) return false;
    }
    return true;
  }

  /** Adds the state that `admits` just passed, and drops an open rival that it outdoes. */
  add(state: State, from: State, parent: number, index: number, cost: number, floor: number): number {
    const { rival } = this;
    const depth = parent < 0 ? 0 : this.depth(parent) + 1;
    const node = this.tree.add(parent, index);
    this.held.add(state, from);
    this.facts.reach(node);
    this.costs.reach(node);
    this.facts.set(node, DEPTH, depth);
    this.facts.set(node, RIVAL, rival);
    this.costs.set(node, COST, cost);
    this.costs.set(node, FLOOR, floor);
    this.shelf.put(node, state);
    if (!this.space.has.key) return node;

    const keyId = this.keyId === ABSENT ? this.keys.add(this.key) : this.keyId;
    this.latest.reach(keyId);
    this.latest.set(keyId, 0, node);
    if (rival !== ABSENT && (!this.weighsDepth || (cost <= this.cost(rival) && depth <= this.depth(rival)))) {
      this.drop(rival);
    }
    return node;
  }

  /** Closes an open node and hands over its state. `pass` is 1 or more. */
  close(node: number, pass = 1): State {
    this.facts.set(node, STATUS, pass);
    this.held.remove();
    return this.shelf.take(node);
  }

  drop(node: number): void {
    if (this.isOpen(node)) this.close(node, DROPPED);
  }

  isOpen(node: number): boolean {
    return this.facts.get(node, STATUS) === OPEN;
  }

  /** The pass in which a node was closed, or less than 1. */
  passOf(node: number): number {
    return this.facts.get(node, STATUS);
  }

  rivalOf(node: number): number {
    return this.facts.get(node, RIVAL);
  }

  depth(node: number): number {
    return this.facts.get(node, DEPTH);
  }

  cost(node: number): number {
    return this.costs.get(node, COST);
  }

  /** A cost that no plan through the node can go below. */
  floor(node: number): number {
    return this.costs.get(node, FLOOR);
  }
}
