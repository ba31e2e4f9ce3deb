import type { Memory, Space } from "../strategy.ts";
import { Column } from "./column.ts";
import { ABSENT } from "./key-table.ts";

const PARENT = 0;
const INDEX = 1;
/** The first nodes keep their actions too, since playing its plan again would cost a tiny search a tenth of its time. */
const NODES_WITH_ACTIONS = 256;

/** How each node was reached, in eight bytes: its parent, and the index of the action. */
export class SearchTree<State, Action> {
  /** How many nodes there are. They are numbered from 0. */
  size = 0;
  private readonly links: Column<Int32Array>;
  private readonly actions: Action[] = [];
  private readonly space: Space<State, Action>;

  constructor(space: Space<State, Action>, memory: Memory) {
    this.space = space;
    this.links = new Column(Int32Array, 2, memory);
  }

  /** Adds the node that `action`, at `index` among those of `parent`, leads to. The root's parent is `ABSENT`. */
  add(parent: number, index: number, action: Action): number {
    if (this.size < NODES_WITH_ACTIONS) this.actions.push(action);
    const { links, size } = this;
    links.reach(size);
    const page = links.page(size);
    page[links.offset(size) + PARENT] = parent;
    page[links.offset(size) + INDEX] = index;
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

  /** The plan that takes `action`, at `index`, from `parent`. It is rebuilt on demand. */
  plan(parent: number, index: number, action: Action): () => Action[] {
    return () => {
      if (parent < NODES_WITH_ACTIONS) return this.recall(parent, action);
      const path = this.pathTo(parent);
      path.push(index);
      return this.play(path);
    };
  }

  private recall(parent: number, last: Action): Action[] {
    const actions: Action[] = [];
    for (let at = parent, action = last; at !== ABSENT; at = this.parentOf(at)) {
      actions.push(action);
      action = this.actions[at];
    }
    return actions.reverse();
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
