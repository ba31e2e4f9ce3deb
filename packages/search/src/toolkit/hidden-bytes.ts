import type { Memory } from "../strategy.ts";
import { readHeap } from "./read-heap.ts";

/** V8 lets about this much young garbage gather before it collects. */
const GARBAGE = 32 * 2 ** 20;

/**
 * Weighs what states keep in private fields and closures, by how far the runtime's memory has grown beyond what the
 * search accounts for. That is spread over every state added, since those that have gone may not be collected yet.
 */
export class HiddenBytes {
  private readonly memory: Memory;
  private bytesEach = 0;
  /** The least that has been unaccounted for, and the states added by then. */
  private least = Infinity;
  private addedAtLeast = 0;

  constructor(memory: Memory) {
    this.memory = memory;
  }

  /** The hidden bytes of one state, given how many have been added, and how many are counted now. */
  weigh(added: number, counted: number): number {
    const [heap, { available = Infinity }] = [readHeap(), this.memory];
    if (heap === undefined || available === Infinity) return 0;
    const unaccounted = heap.used + heap.buffers + available + counted * this.bytesEach;
    if (unaccounted < this.least) [this.least, this.addedAtLeast] = [unaccounted, added];
    const growth = unaccounted - this.least - GARBAGE;
    this.bytesEach = growth > 0 ? growth / (added - this.addedAtLeast) : 0;
    return this.bytesEach;
  }
}
