import type { Memory } from "../strategy.ts";
import { EvictingCache, PackedKey, type Stack } from "../toolkit.ts";
import { type SearchFrame, THE_PATH } from "./search-frame.ts";

// A row marks the last search of a key that proved nothing by itself, because it lay inside a cycle.
const COST = 0;
const ORDER = 1;

/**
 * Skips a state that is on the path, or that was searched inside a cycle, at no greater cost. Until it has seen
 * a cycle it looks only when the search goes deeper than ever or finds a plan, so most problems pay nothing.
 */
export class CycleCheck<State, Action> {
  /** Whether it has seen a cycle, and so looks at every node. */
  isAlert = false;
  /** Cuts that left a state's search unproven. A cycle that gains counts as endless cuts. */
  unprovenCuts = 0;
  private readonly stack: Stack<State, Action, SearchFrame<State, Action>>;
  private readonly memory: Memory;
  private marks: EvictingCache | undefined = undefined;
  private deepest = 0;
  /** Marks from before this order belong to a search that may never finish, or that held only for its path. */
  private firstOrder = 0;
  /** Every marked search before this order lies within a finished subtree that relies on nothing. */
  private firstUnsettled = Infinity;

  constructor(stack: Stack<State, Action, SearchFrame<State, Action>>, memory: Memory) {
    this.stack = stack;
    this.memory = memory;
    stack.root.key = new PackedKey().inFamily();
  }

  /** Distrusts every search before this order. */
  forget(order: number): void {
    this.firstOrder = order;
    this.firstUnsettled = Infinity;
  }

  /** Whether a node is the deepest yet, which it soon is if the search goes round a cycle unseen. */
  isDeepest(node: SearchFrame<State, Action>): boolean {
    if (node.depth <= this.deepest) return false;
    this.deepest = node.depth;
    return true;
  }

  /** Looks at the frames up to this one that it has not seen, and returns the first that it cuts. */
  findCut(last: SearchFrame<State, Action>): SearchFrame<State, Action> | undefined {
    for (let depth = this.stack.keyed; depth <= last.depth; depth++) {
      const frame = this.stack.frames[depth];
      if (this.closesCycle(frame)) return frame;
    }
    return undefined;
  }

  /** Whether another search covers a node whose key `findCut` has just seen. If so, it sets what that shows. */
  wasSearched(node: SearchFrame<State, Action>, cutoff: number): boolean {
    if (this.marks === undefined || !this.marks.load(node.key as PackedKey)) return false;
    const { row } = this.marks;
    if (row[ORDER] < this.firstOrder || row[COST] - node.cost > node.rounding) return false;
    if (row[ORDER] >= this.firstUnsettled) this.relyOn(node, row[ORDER]);
    // That search is complete, and did not beat the incumbent.
    else node.lower = cutoff - row[COST];
    return true;
  }

  /** Takes in a node whose search has ended. */
  close(node: SearchFrame<State, Action>): void {
    if (node.isProven) {
      if (this.firstUnsettled >= node.order) this.firstUnsettled = Infinity;
    } else if (node.reliesOn !== THE_PATH) {
      this.marks ??= new EvictingCache(2, this.memory);
      this.marks.row[COST] = node.cost;
      this.marks.row[ORDER] = node.order;
      this.marks.store(node.key as PackedKey);
      this.firstUnsettled = Math.min(this.firstUnsettled, node.order);
    }
  }

  private closesCycle(node: SearchFrame<State, Action>): boolean {
    const earlier = this.stack.findRepeat(node);
    if (earlier === undefined) return false;
    this.isAlert = true;
    if (earlier.cost - node.cost > node.rounding) {
      this.unprovenCuts = Infinity;
      return false;
    }
    this.relyOn(node, earlier.order);
    return true;
  }

  private relyOn(node: SearchFrame<State, Action>, order: number): void {
    node.lower = Infinity;
    node.reliesOn = order;
    if (order !== node.parent?.order) this.unprovenCuts++;
  }
}
