import type { Memory } from "../strategy.ts";
import { takeRoom } from "./take-room.ts";

const PAGE_BITS = 14;
const PAGE_ROWS = 1 << PAGE_BITS;
const FIRST_ROWS = 64;

/** Rows of `width` numbers. It grows a page at a time, so it never copies much, pauses or leaves garbage. */
export class Column<Page extends Int32Array | Float64Array> {
  private readonly pages: Page[] = [];
  private readonly numberBytes: number;
  private readonly width: number;
  private readonly memory: Memory;
  private capacity = 0;
  private firstPage = 0;

  /** `kind` is `Int32Array` or `Float64Array`. */
  constructor(
    kind: { readonly prototype: Page; readonly BYTES_PER_ELEMENT: number },
    width: number,
    memory: Memory,
  ) {
    this.numberBytes = kind.BYTES_PER_ELEMENT;
    this.width = width;
    this.memory = memory;
  }

  /** Makes room for every row up to this one. New rows hold zeros. */
  reach(row: number): void {
    while (row >= this.capacity) this.grow();
  }

  /** The array that holds a row. */
  page(row: number): Page {
    return this.pages[row >>> PAGE_BITS];
  }

  /** Where a row starts within its page. */
  offset(row: number): number {
    return (row & (PAGE_ROWS - 1)) * this.width;
  }

  /** One number of a row. */
  get(row: number, field: number): number {
    return this.page(row)[this.offset(row) + field];
  }

  /** Changes one number of a row. */
  set(row: number, field: number, value: number): void {
    this.page(row)[this.offset(row) + field] = value;
  }

  /** Frees the pages that hold only rows before this one. Those rows may not be used again. */
  releaseBefore(row: number): void {
    for (; this.firstPage < row >>> PAGE_BITS; this.firstPage++) {
      this.memory.release(PAGE_ROWS * this.width * this.numberBytes);
      this.pages[this.firstPage] = this.pages[this.firstPage].slice(0, 0) as Page;
    }
  }

  private grow(): void {
    const added = this.capacity === 0 ? FIRST_ROWS : Math.min(PAGE_ROWS, 3 * this.capacity);
    this.memory.reserve(added * this.width * this.numberBytes);
    this.capacity += added;
    const length = Math.min(PAGE_ROWS, this.capacity) * this.width;
    const room = takeRoom(this.memory, length * this.numberBytes);
    const page = (this.numberBytes === 4 ? room.words : room.floats) as Page;
    // The first page is replaced by larger ones, until it is whole.
    if (this.capacity <= PAGE_ROWS && this.pages.length > 0) page.set(this.pages.pop() as Page);
    this.pages.push(page);
  }
}
