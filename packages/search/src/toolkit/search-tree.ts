import type { Memory, Space } from "../strategy.ts";
import { Column } from "./column.ts";

export const NO_PARENT = -1;

/** How each node was reached, in eight bytes: its parent, and the index of the action. */
export class SearchTree<State, Action> {
  size = 0;
  private readonly links: Column<Int32Array>;
  private readonly space: Space<State, Action>;

  constructor(space: Space<State, Action>, memory: Memory) {
    this.space = space;
    this.links = new Column(Int32Array, 2, memory);
  }

  add(parent: number, index: number): number {
    this.links.reach(this.size);
    this.links.set(this.size, 0, parent);
    this.links.set(this.size, 1, index);
    return this.size++;
  }

  /** The plan that takes action `index` from `parent`, rebuilt on demand by playing it again. */
  plan(parent: number, index: number): () => Action[] {
    return () => {
      const indexes: number[] = [];
      for (let node = parent, taken = index; node !== NO_PARENT; node = this.links.get(node, 0)) {
        indexes.push(taken);
        taken = this.links.get(node, 1);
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
