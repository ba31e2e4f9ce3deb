import type { Memory } from "../strategy.ts";
import { Column } from "./column.ts";

const PRIORITY = 0;
const TIE = 1;
const ITEM = 2;

/** A binary min-heap of whole numbers, ordered by a priority and then by a tie-breaker. */
export class PriorityQueue {
  /** How many items it holds. */
  size = 0;
  private readonly rows: Column<Float64Array>;

  constructor(memory: Memory) {
    this.rows = new Column(Float64Array, 3, memory);
  }

  /** The least priority, or `Infinity` when empty. */
  least(): number {
    return this.size === 0 ? Infinity : this.rows.get(0, PRIORITY);
  }

  /** Adds an item. Of equal priorities, the least `tie` comes first. */
  push(item: number, priority: number, tie: number): void {
    this.rows.reach(this.size);
    let hole = this.size++;
    while (hole > 0) {
      const parent = (hole - 1) >> 1;
      if (this.precedes(parent, priority, tie)) break;
      this.move(parent, hole);
      hole = parent;
    }
    this.put(hole, item, priority, tie);
  }

  /** Removes the first item, and returns it. */
  pop(): number {
    const { rows } = this;
    const first = rows.get(0, ITEM) | 0;
    const last = --this.size;
    const priority = rows.get(last, PRIORITY);
    const tie = rows.get(last, TIE);
    let hole = 0;
    for (let child = 1; child < last; child = 2 * hole + 1) {
      if (child + 1 < last && this.precedes(child + 1, rows.get(child, PRIORITY), rows.get(child, TIE)))
        child++;
      if (!this.precedes(child, priority, tie)) break;
      this.move(child, hole);
      hole = child;
    }
    this.move(last, hole);
    return first;
  }

  private precedes(row: number, priority: number, tie: number): boolean {
    const page = this.rows.page(row);
    const at = this.rows.offset(row);
    return page[at + PRIORITY] < priority || (page[at + PRIORITY] === priority && page[at + TIE] < tie);
  }

  private move(from: number, to: number): void {
    const page = this.rows.page(from);
    const at = this.rows.offset(from);
    this.put(to, page[at + ITEM], page[at + PRIORITY], page[at + TIE]);
  }

  private put(row: number, item: number, priority: number, tie: number): void {
    const page = this.rows.page(row);
    const at = this.rows.offset(row);
    page[at + PRIORITY] = priority;
    page[at + TIE] = tie;
    page[at + ITEM] = item;
  }
}
