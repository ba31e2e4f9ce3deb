import { readHeap } from "../toolkit/read-heap.ts";

const FIRST_INTERVAL = 128;
const LONGEST_INTERVAL = 4096;
/** V8 gives up when its collections gain little, which can be well short of the limit. */
const FULL = 0.75;
/** Readings are spaced so that about this many would fit into the room that is left. */
const READINGS_AHEAD = 32;

/** The sizes of states are only estimates, and the cap may be above the heap's own limit. This watches the heap itself. */
export class HeapGuard {
  private interval = FIRST_INTERVAL;
  private countdown = FIRST_INTERVAL;
  private lastUsed = Infinity;
  private leastUsed = Infinity;

  /** Ask whenever the search takes more memory. */
  isNearlyFull(): boolean {
    return --this.countdown <= 0 && this.read();
  }

  private read(): boolean {
    const { used, limit } = readHeap() ?? { used: 0, limit: Infinity };
    const isQuick = READINGS_AHEAD * (used - this.lastUsed) > limit - used;
    this.interval = isQuick
      ? Math.ceil(this.interval / 4)
      : Math.min(this.interval + FIRST_INTERVAL, LONGEST_INTERVAL);
    this.countdown = this.interval;
    this.lastUsed = used;
    this.leastUsed = Math.min(this.leastUsed, used);
    // What an earlier search left may be garbage. V8 collects it before half of the remaining room is gone.
    const isFull = used > Math.max(FULL * limit, (this.leastUsed + limit) / 2);
    if (isFull) this.leastUsed = used;
    return isFull;
  }
}
