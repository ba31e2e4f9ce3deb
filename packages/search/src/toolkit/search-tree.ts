import type { Memory, Space } from "../strategy.ts";
import { Column } from "./column.ts";
import { ABSENT } from "./key-table.ts";

const PARENT = 0;
const INDEX = 1;

/** How each node was reached, in eight bytes: its parent, and the index of the action. */
export class SearchTree<State, Action> {
  /** How many nodes there are. They are numbered from 0. */
  size = 0;
  private readonly links: Column<Int32Array>;
  private readonly space: Space<State, Action>;

  constructor(space: Space<State, Action>, memory: Memory) {
    this.space = space;
    this.links = new Column(Int32Array, 2, memory);
  }

  /** Adds the node that action `index` of `parent` leads to. The root's parent is `ABSENT`. */
  add(parent: number, index: number): number {
    this.links.reach(this.size);
    this.links.set(this.size, PARENT, parent);
    this.links.set(this.size, INDEX, index);
    return this.size++;
  }

  /** The node before, or `ABSENT`. */
  parentOf(node: number): number {
    return this.links.get(node, PARENT);
  }

  /** The index of each action on the way to a node, after the index that its root was added with. */
  pathTo(node: number): number[] {
    const indexes: number[] = [];
    for (let at = node; at !== ABSENT; at = this.parentOf(at)) indexes.push(this.links.get(at, INDEX));
    return indexes.reverse();
  }

  /** The actions that lead to a node. */
  planTo(node: number): Action[] {
    return this.play(this.pathTo(node));
  }

  /** The plan that takes action `index` from `parent`, rebuilt on demand by playing it again. */
  plan(parent: number, index: number): () => Action[] {
    return () => {
      const path = this.pathTo(parent);
      path.push(index);
      return this.play(path);
    };
  }

  private play(path: readonly number[]): Action[] {
    const actions: Action[] = [];
    for (let depth = 1, state = this.space.initial; depth < path.length; depth++) {
      const action = this.space.actions(state)[path[depth]];
      actions.push(action);
      if (depth + 1 < path.length) state = this.space.apply(state, action);
    }
    return actions;
  }
}
