import { missingForCounting } from "../needs.ts";
import { type Counter, type Driver, driverOf } from "../run/driver.ts";
import type { Space, Strategy } from "../strategy.ts";
import { HeldStates } from "../toolkit/held-states.ts";
import { ABSENT, KeyTable } from "../toolkit/key-table.ts";
import { PackedKey } from "../toolkit/packed-key.ts";
import { NO_PARENT, SearchTree } from "../toolkit/search-tree.ts";
import { StateStore } from "../toolkit/state-store.ts";

const SHELF_BYTES = 8;

/** Nodes are numbered in the order that they are found, so the queue is the numbers from `head` up. */
class BreadthFirst<State, Action> {
  private readonly space: Space<State, Action>;
  private readonly run: Driver<State, Action>;
  private readonly tree: SearchTree<State, Action>;
  private readonly seen: KeyTable;
  private readonly queue = new StateStore<State>();
  private readonly held: HeldStates<State>;
  private readonly key = new PackedKey();
  private readonly duplicates: Counter;
  private spare: State | undefined = undefined;
  private head = 0;
  /** The depth of the states being made, and the first node of that depth. */
  private depth = 0;
  private layerStart = 0;

  constructor(space: Space<State, Action>, run: Driver<State, Action>) {
    this.space = space;
    this.run = run;
    this.tree = new SearchTree(space, run.memory);
    this.seen = new KeyTable(run.memory);
    this.held = new HeldStates(run.memory, space.stateBytes, SHELF_BYTES);
    this.duplicates = run.counter("duplicate");
    this.consider(space.initial, space.initial, NO_PARENT, 0, undefined);
  }

  /** Works until the fuel runs out, and returns whether the search has ended. */
  advance(): boolean {
    const { space, run } = this;
    while (this.head < this.tree.size) {
      if (run.due()) return false;
      if (this.head === this.layerStart) {
        this.layerStart = this.tree.size;
        run.prove(++this.depth);
      }
      if (run.cutoff <= this.depth) return true;
      run.countExpanded();
      const node = this.head++;
      const state = this.queue.take(node);
      const actions = space.actions(state);
      this.held.remove();
      run.fuel -= actions.length;
      for (let index = 0; index < actions.length && run.cutoff > this.depth; index++) {
        const next = space.apply(state, actions[index], this.spare);
        run.countGenerated(this.depth);
        const isHeld = this.consider(next, state, node, index, actions[index]);
        if (next !== state) this.spare = isHeld || next === space.initial ? undefined : next;
      }
    }
    return true;
  }

  /** Returns whether anything now holds the state. */
  private consider(
    state: State,
    from: State,
    parent: number,
    index: number,
    action: Action | undefined,
  ): boolean {
    const { space, run, depth } = this;
    const isGoal = space.isGoal(state);
    const isLeaf = isGoal || depth === space.maxDepth;
    const isKnown = !isLeaf && space.has.key && this.seen.find(this.key.set(space.key(state))) !== ABSENT;
    const id = isLeaf || isKnown ? -2 - run.generated : this.tree.size;
    run.trace?.({ id, parent, action, cut: isKnown ? "duplicate" : undefined });
    if (isGoal) {
      run.prove(depth);
      run.offer(depth, state, this.tree.plan(parent, index));
    } else if (isKnown) {
      this.duplicates.count++;
      run.memoHits++;
    } else if (!isLeaf) {
      if (space.has.key) this.seen.add(this.key);
      this.held.add(state, from);
      this.queue.put(this.tree.add(parent, index), state);
    }
    return !isKnown;
  }
}

/** Breadth-first search, for the fewest moves. It needs `isGoal`, minimizing, and neither `step` nor `value`. */
export function bfs(): Strategy {
  return {
    name: "bfs",
    missing: missingForCounting,
    *search(space, run) {
      const search = new BreadthFirst(space, driverOf(run));
      while (!search.advance()) yield;
      return true;
    },
  };
}
