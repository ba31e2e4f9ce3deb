import type { Memory } from "../strategy.ts";
import { Column } from "./column.ts";

// A heap in which each row has four children. The root is row 3, so that siblings always share a page.
//
//   row   [ priority | tie | item ]        children of row r: 4 × (r - 2) and the next three
const PRIORITY = 0;
const TIE = 1;
const ITEM = 2;
const WIDTH = 3;
const ROOT = 3;

/** A min-heap of whole numbers, ordered by a priority and then by a tie-breaker. */
export class PriorityQueue {
  /** How many items it holds. */
  size = 0;
  private readonly rows: Column<Float64Array>;

  constructor(memory: Memory) {
    this.rows = new Column(Float64Array, WIDTH, memory);
  }

  /** The least priority, or `Infinity` when empty. */
  least(): number {
    return this.size === 0 ? Infinity : this.rows.get(ROOT, PRIORITY);
  }

  /** The item that `pop` would remove. */
  first(): number {
    return this.rows.get(ROOT, ITEM) | 0;
  }

  /** Adds an item. Of equal priorities, the least `tie` comes first. */
  push(item: number, priority: number, tie: number): void {
    const { rows } = this;
    let hole = ROOT + this.size;
    rows.reach(hole);
    this.size++;
    let holePage = rows.page(hole);
    let holeAt = rows.offset(hole);
    while (hole > ROOT) {
      hole = (hole >> 2) + 2;
      const page = rows.page(hole);
      const at = rows.offset(hole);
      if (page[at + PRIORITY] < priority || (page[at + PRIORITY] === priority && page[at + TIE] < tie)) break;
      copyRow(page, at, holePage, holeAt);
      holePage = page;
      holeAt = at;
    }
    holePage[holeAt + PRIORITY] = priority;
    holePage[holeAt + TIE] = tie;
    holePage[holeAt + ITEM] = item;
  }

  /** Removes the first item, and returns it. */
  pop(): number {
    const { rows } = this;
    const last = ROOT + --this.size;
    const lastPage = rows.page(last);
    const lastAt = rows.offset(last);
    let holePage = rows.page(ROOT);
    let holeAt = ROOT * WIDTH;
    const first = holePage[holeAt + ITEM] | 0;
    for (let child = ROOT + 1; child < last; child = 4 * (child - 2)) {
      const page = rows.page(child);
      const start = rows.offset(child);
      const siblings = Math.min(4, last - child);
      let least = 0;
      for (let sibling = 1; sibling < siblings; sibling++)
        if (precedes(page, start + sibling * WIDTH, page, start + least * WIDTH)) least = sibling;
      const at = start + least * WIDTH;
      if (!precedes(page, at, lastPage, lastAt)) break;
      copyRow(page, at, holePage, holeAt);
      holePage = page;
      holeAt = at;
      child += least;
    }
    copyRow(lastPage, lastAt, holePage, holeAt);
    return first;
  }
}

function precedes(a: Float64Array, atA: number, b: Float64Array, atB: number): boolean {
  return (
    a[atA + PRIORITY] < b[atB + PRIORITY] ||
    (a[atA + PRIORITY] === b[atB + PRIORITY] && a[atA + TIE] < b[atB + TIE])
  );
}

function copyRow(from: Float64Array, fromAt: number, to: Float64Array, toAt: number): void {
  to[toAt + PRIORITY] = from[fromAt + PRIORITY];
  to[toAt + TIE] = from[fromAt + TIE];
  to[toAt + ITEM] = from[fromAt + ITEM];
}
