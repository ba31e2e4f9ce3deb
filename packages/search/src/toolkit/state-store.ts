const PAGE_BITS = 12;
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

  /** Each node is taken at most once. */
  take(node: number): State {
    const page = this.pages[node >>> PAGE_BITS] as (State | undefined)[];
    const state = page[node & PAGE_MASK] as State;
    if (typeof state !== "number") page[node & PAGE_MASK] = undefined;
    if (++this.taken[node >>> PAGE_BITS] > PAGE_MASK) this.pages[node >>> PAGE_BITS] = undefined;
    return state;
  }
}
