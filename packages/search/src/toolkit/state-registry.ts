import type { Memory, Space } from "../strategy.ts";
import { Column } from "./column.ts";
import { DominanceGroups } from "./dominance-groups.ts";
import { HeldStates } from "./held-states.ts";
import { ABSENT, KeyTable } from "./key-table.ts";
import { PackedKey } from "./packed-key.ts";
import { rawKeyOf } from "./raw-key.ts";
import type { PathCost } from "./rounding.ts";
import { SearchTree } from "./search-tree.ts";
import { StateStore } from "./state-store.ts";

// A node is a row of each column.
//
//   facts   [ depth | id of its key | the node before it with that key | whether it is closed ]
//   costs   [ cost | rounding | floor ]
//
// They are read here, and not by `Column.get`, so that each read sees one kind of array.
const DEPTH = 0;
const KEY = 1;
const RIVAL = 2;
const IS_CLOSED = 3;
const COST = 0;
const ROUNDING = 1;
const FLOOR = 2;
// Beside each key   [ its latest node | the cost of that ]
const LATEST = 0;
const LATEST_COST = 1;
/** Stands as the latest node of a key that is never to be admitted again. */
const BARRED = -2;
const SLOT_BYTES = 8;

/** A way to a state, which may become a node. */
export interface Arrival<State> extends PathCost {
  /** Where it leads. */
  readonly state: State;
  /** The state before, or the same one at the start. */
  readonly from: State;
  /** The node of the state before, or `ABSENT` at the start. */
  readonly parent: number;
  /** The place of the last action among that state's actions. */
  readonly index: number;
  /** Actions from the start. */
  readonly depth: number;
  /** A cost that the state's future cannot go below. */
  readonly floor: number;
}

/**
 * The nodes of a search that keeps a frontier, numbered from 0. It says whether a way to a state is worth
 * keeping, given its key, its dominance group and its cost, and closes the nodes that a new one outdoes.
 * A better way to a known state is a new node, so a node's plan never changes.
 */
export class StateRegistry<State, Action> {
  /** How each node was reached. */
  readonly tree: SearchTree<State, Action>;
  /** The rule by which `admits` last said no. */
  refusedBy: "duplicate" | "dominance" = "duplicate";
  /** The node that was then as good, if any. */
  rival: number = ABSENT;
  /** Told of each open node that a new one outdoes. */
  onRetire: ((node: number) => void) | undefined = undefined;
  private readonly readKey: ((state: State) => unknown) | undefined;
  private readonly weighsDepth: boolean;
  private readonly keys: KeyTable;
  private readonly facts: Column<Int32Array>;
  private readonly costs: Column<Float64Array>;
  private readonly states = new StateStore<State>();
  private readonly held: HeldStates<State>;
  private readonly key = new PackedKey().inFamily();
  private readonly groups: DominanceGroups<State> | undefined;
  /** The id of the key that was looked up last, and its latest node. */
  private keyId: number = ABSENT;
  private latest: number = ABSENT;
  /** The nodes before this one turn no tie away. */
  private firstTrusted = 0;

  /** If it `weighsDepth`, as it must under a `maxDepth`, a dearer way is kept too if it is shorter. */
  constructor(space: Space<State, Action>, memory: Memory, weighsDepth: boolean = space.maxDepth < Infinity) {
    this.readKey = space.has.key ? rawKeyOf(space) : undefined;
    this.weighsDepth = weighsDepth;
    this.tree = new SearchTree(space, memory);
    this.keys = new KeyTable(memory, 2);
    this.facts = new Column(Int32Array, 4, memory);
    this.costs = new Column(Float64Array, 3, memory);
    this.held = new HeldStates(memory, space.stateBytes, SLOT_BYTES);
    this.groups =
      space.dominance && new DominanceGroups(space.dominance, memory, space.stateBytes, weighsDepth);
  }

  /** Whether no known node is as good a way to this state. Call it just before `add`. */
  admits(arrival: Arrival<State>): boolean {
    if (this.groups !== undefined) return this.admitsToGroup(arrival, this.groups);
    const latest = this.latestOf(arrival.state);
    this.rival = latest;
    if (latest < 0) return latest === ABSENT;
    if (!this.weighsDepth) return this.keys.value(LATEST_COST) - arrival.cost > arrival.rounding;
    return !this.hasRival(arrival, latest);
  }

  /** Makes an open node of the arrival that `admits` just passed, whose last move is `action`, and returns it. */
  add(arrival: Arrival<State>, action: Action): number {
    const node = this.tree.add(arrival.parent, arrival.index, action);
    const rival = this.latest;
    this.held.add(arrival.state, arrival.from);
    this.states.put(node, arrival.state);
    if (this.readKey !== undefined) this.setLatest(node, arrival.cost);

    const { facts, costs } = this;
    facts.reach(node);
    costs.reach(node);
    const factPage = facts.page(node);
    const factsAt = facts.offset(node);
    factPage[factsAt + DEPTH] = arrival.depth;
    factPage[factsAt + KEY] = this.keyId;
    factPage[factsAt + RIVAL] = rival;
    const costPage = costs.page(node);
    const costsAt = costs.offset(node);
    costPage[costsAt + COST] = arrival.cost;
    costPage[costsAt + ROUNDING] = arrival.rounding;
    costPage[costsAt + FLOOR] = arrival.floor;
    if (rival !== ABSENT && this.outdoes(node, rival)) this.retire(rival);
    if (this.groups !== undefined) this.addToGroup(arrival, node, this.groups);
    return node;
  }

  /** The latest node with a state's key, or a negative number. */
  find(state: State): number {
    return this.latestOf(state);
  }

  /** Refuses a state from now on, however it is reached. */
  bar(state: State): void {
    for (let node = this.latestOf(state); node >= 0; node = this.rivalOf(node)) this.drop(node);
    this.setLatest(BARRED, -Infinity);
  }

  /**
   * Forgets all keys and groups, so that no node so far turns another away. The nodes before `first`, which must
   * be closed, keep only their place in the tree.
   */
  forget(first: number): void {
    this.keys.clear();
    this.groups?.clear();
    this.facts.releaseBefore(first);
    this.costs.releaseBefore(first);
  }

  /** The state of an open node. */
  stateOf(node: number): State {
    return this.states.get(node);
  }

  /** Closes an open node, and hands over its state. */
  close(node: number): State {
    this.facts.page(node)[this.facts.offset(node) + IS_CLOSED] = 1;
    this.held.remove();
    return this.states.take(node);
  }

  /** Closes a node unless it is closed already. */
  drop(node: number): void {
    if (this.isOpen(node)) this.close(node);
  }

  /** Whether a node still waits to be expanded. */
  isOpen(node: number): boolean {
    return this.facts.page(node)[this.facts.offset(node) + IS_CLOSED] === 0;
  }

  /** A number from 0 that nodes with equal keys share, or `ABSENT` if the problem has no key. */
  keyOf(node: number): number {
    return this.facts.page(node)[this.facts.offset(node) + KEY];
  }

  /** The node before this one with the same key, or `ABSENT`. */
  rivalOf(node: number): number {
    return this.facts.page(node)[this.facts.offset(node) + RIVAL];
  }

  /** Actions from the start. */
  depth(node: number): number {
    return this.facts.page(node)[this.facts.offset(node) + DEPTH];
  }

  /** The cost of the path to a node. */
  cost(node: number): number {
    return this.costs.page(node)[this.costs.offset(node) + COST];
  }

  /** The rounding of that cost. */
  rounding(node: number): number {
    return this.costs.page(node)[this.costs.offset(node) + ROUNDING];
  }

  /** A cost that the node's future cannot go below. */
  floor(node: number): number {
    return this.costs.page(node)[this.costs.offset(node) + FLOOR];
  }

  // V8 puts a function that is assigned to a field in its old space, where it would keep every tiny search alive.
  private addToGroup(arrival: Arrival<State>, node: number, groups: DominanceGroups<State>): void {
    groups.add(arrival, node, (outdone) => this.retire(outdone));
  }

  private retire(node: number): void {
    if (!this.isOpen(node)) return;
    this.close(node);
    this.onRetire?.(node);
  }

  private admitsToGroup(arrival: Arrival<State>, groups: DominanceGroups<State>): boolean {
    this.refusedBy = "dominance";
    this.rival = groups.dominatorOf(arrival);
    if (this.rival !== ABSENT) return false;
    this.refusedBy = "duplicate";
    const latest = this.latestOf(arrival.state);
    if (latest < 0) return latest === ABSENT;
    if (groups.acceptsTies && this.tiesAcrossDepths(arrival, latest)) {
      // Ties are safe to cut only while each hands a plan on to a node that is no shallower, since that cannot go
      // round in a circle. From here on only keys cut them, and the nodes that may have relied on one count no more.
      groups.acceptsTies = false;
      if (groups.hasCutTie) this.firstTrusted = this.tree.size;
    }
    return !this.hasRival(arrival, latest);
  }

  private tiesAcrossDepths({ cost, rounding, depth }: Arrival<State>, latest: number): boolean {
    for (let rival = latest; rival !== ABSENT; rival = this.rivalOf(rival))
      if (this.depth(rival) !== depth && Math.abs(this.cost(rival) - cost) <= rounding + this.rounding(rival))
        return true;
    return false;
  }

  /** Whether a node with the arrival's key, from `latest` back, is as good. */
  private hasRival({ cost, rounding, depth }: Arrival<State>, latest: number): boolean {
    for (let rival = latest; rival !== ABSENT; rival = this.rivalOf(rival)) {
      const saving = cost - this.cost(rival);
      const isAsCheap =
        rival < this.firstTrusted ? saving > rounding + this.rounding(rival) : saving >= -rounding;
      this.rival = rival;
      if (isAsCheap && (!this.weighsDepth || this.depth(rival) <= depth)) return true;
    }
    return false;
  }

  private outdoes(node: number, rival: number): boolean {
    return (
      !this.weighsDepth || (this.cost(node) <= this.cost(rival) && this.depth(node) <= this.depth(rival))
    );
  }

  private latestOf(state: State): number {
    if (this.readKey === undefined) return ABSENT;
    this.keyId = this.keys.find(this.key.set(this.readKey(state)));
    this.latest = this.keyId === ABSENT ? ABSENT : this.keys.value(LATEST) | 0;
    return this.latest;
  }

  private setLatest(node: number, cost: number): void {
    if (this.keyId === ABSENT) this.keyId = this.keys.add(this.key);
    this.keys.setValue(LATEST, node);
    this.keys.setValue(LATEST_COST, cost);
  }
}
