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

  /** The actions that lead to a node. */
  planTo(node: number): Action[] {
    return this.plan(this.parentOf(node), this.links.get(node, INDEX))();
  }

  /** The plan that takes action `index` from `parent`, rebuilt on demand by playing it again. */
  plan(parent: number, index: number): () => Action[] {
    return () => {
      const indexes: number[] = [];
      for (let node = parent, taken = index; node !== ABSENT; node = this.parentOf(node)) {
        indexes.push(taken);
        taken = this.links.get(node, INDEX);
      }
      let state = this.space.initial;
      return indexes.reverse().map((taken) => {
        const action = this.space.actions(state)[taken];
        state = this.space.apply(state, action);
        return action;
      });
    };
  }
}
