import type { Memory } from "../strategy.ts";
import { Column, PriorityQueue } from "../toolkit.ts";

const BUCKETS = 32;
const NONE = -1;
const EMPTY_RING: readonly number[] = /* @__PURE__ */ Array.from({ length: BUCKETS }, () => NONE);

/**
 * A frontier of nodes, ordered by priority and then newest first. Whole priorities just above the least are the
 * usual kind, and go into a ring of buckets, as in Dial's algorithm. The rest go into a heap.
 */
export class BucketQueue {
  size = 0;
  private readonly memory: Memory;
  /** The newest node of each bucket, and for each node the one before it there. */
  private readonly newest: number[] = EMPTY_RING.slice();
  private readonly older: Column<Int32Array>;
  /** A bit for each bucket that holds any. */
  private occupied = 0;
  /** No node in the ring has a lesser priority, and none a whole ring more. */
  private base = 0;
  private heap: PriorityQueue | undefined = undefined;

  constructor(memory: Memory) {
    this.memory = memory;
    this.older = new Column(Int32Array, 1, memory);
  }

  /** The least priority, or `Infinity` when empty. */
  least(): number {
    const inRing = this.occupied === 0 ? Infinity : this.leastInRing();
    return this.heap === undefined ? inRing : Math.min(inRing, this.heap.least());
  }

  /** Nodes must come in rising order. A `tie` of one's own is for a priority that is not whole. */
  push(node: number, priority: number, tie: number = -node): void {
    const whole = priority | 0;
    if (whole === priority && this.occupied === 0 && (whole < this.base || whole - this.base >= BUCKETS))
      this.base = whole;
    if (whole === priority && whole >= this.base && whole - this.base < BUCKETS) {
      const { older } = this;
      const bucket = whole & (BUCKETS - 1);
      older.reach(node);
      older.page(node)[older.offset(node)] = this.newest[bucket];
      this.newest[bucket] = node;
      this.occupied |= 1 << bucket;
    } else {
      this.heap ??= new PriorityQueue(this.memory);
      this.heap.push(node, priority, tie);
    }
    this.size++;
  }

  pop(): number {
    const { heap, older } = this;
    this.size--;
    if (this.occupied === 0) return (heap as PriorityQueue).pop();
    const priority = this.leastInRing();
    const bucket = priority & (BUCKETS - 1);
    const node = this.newest[bucket];
    if (heap !== undefined && (heap.least() < priority || (heap.least() === priority && heap.first() > node)))
      return heap.pop();
    this.base = priority;
    this.newest[bucket] = older.page(node)[older.offset(node)];
    if (this.newest[bucket] === NONE) this.occupied &= ~(1 << bucket);
    return node;
  }

  private leastInRing(): number {
    const { occupied, base } = this;
    const fromBase = (occupied >>> base) | (occupied << -base);
    return base + 31 - Math.clz32(fromBase & -fromBase);
  }
}
