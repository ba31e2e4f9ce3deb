/** Small pages are young while they fill, and are turned before V8 has optimized a search without that path. */
const PAGE_BITS = 7;
const PAGE_MASK = (1 << PAGE_BITS) - 1;

/** States by node number, in pages that are dropped once every state on them has been taken. */
export class StateStore<State> {
  private readonly pages: ((State | undefined)[] | undefined)[] = [];
  private readonly taken: number[] = [];

  /** Nodes are put in order, from 0. */
  put(node: number, state: State): void {
    if ((node & PAGE_MASK) === 0) {
      this.pages.push([]);
      this.taken.push(0);
    }
    this.pages[node >>> PAGE_BITS]?.push(state);
  }

  /** The state of a node that has not been taken. */
  get(node: number): State {
    return (this.pages[node >>> PAGE_BITS] as State[])[node & PAGE_MASK];
  }

  /** Hands over a node's state, and forgets it. Each node is taken at most once. */
  take(node: number): State {
    const page = this.pages[node >>> PAGE_BITS] as (State | undefined)[];
    const state = page[node & PAGE_MASK] as State;
    // A number holds nothing, and clearing it would make V8 box the rest of its page.
    if (typeof state !== "number") page[node & PAGE_MASK] = undefined;
    if (++this.taken[node >>> PAGE_BITS] > PAGE_MASK) this.pages[node >>> PAGE_BITS] = undefined;
    return state;
  }
}
