import type { Memory } from "../strategy.ts";

const PAGE_BITS = 14;
const PAGE_ROWS = 1 << PAGE_BITS;
const FIRST_ROWS = 4;

type Numbers = Int32Array | Float64Array;

interface NumbersConstructor<Page extends Numbers> {
  new (length: number): Page;
  readonly BYTES_PER_ELEMENT: number;
}

/** Rows of `width` numbers. It grows a page at a time, so it never copies much, pauses or leaves garbage. */
export class Column<Page extends Numbers> {
  private readonly pages: Page[] = [];
  private readonly make: NumbersConstructor<Page>;
  private readonly width: number;
  private readonly memory: Memory;
  private capacity = 0;

  constructor(make: NumbersConstructor<Page>, width: number, memory: Memory) {
    this.make = make;
    this.width = width;
    this.memory = memory;
  }

  /** Makes room for a row, which is at most one past the last. */
  reach(row: number): void {
    if (row >= this.capacity) this.grow();
  }

  page(row: number): Page {
    return this.pages[row >>> PAGE_BITS];
  }

  /** Where a row starts within its page. */
  offset(row: number): number {
    return (row & (PAGE_ROWS - 1)) * this.width;
  }

  get(row: number, field: number): number {
    return this.page(row)[this.offset(row) + field];
  }

  set(row: number, field: number, value: number): void {
    this.page(row)[this.offset(row) + field] = value;
  }

  private grow(): void {
    const added = Math.min(PAGE_ROWS, Math.max(FIRST_ROWS, this.capacity));
    this.memory.reserve(added * this.width * this.make.BYTES_PER_ELEMENT);
    this.capacity += added;
    const page = new this.make(Math.min(PAGE_ROWS, this.capacity) * this.width);
    if (this.capacity <= PAGE_ROWS) page.set(this.pages.pop() ?? []);
    this.pages.push(page);
  }
}
