import type { Memory } from "../strategy.ts";
import { Column } from "./column.ts";
import type { PackedKey } from "./packed-key.ts";

/** The high half of a NaN, which no number key has. Its low bits are free for a page number. */
const LONG_KEY = 0x7ff80000;
const PAGE_MASK = 0x0007ffff;
const FIRST_PAGE_WORDS = 16;
const PAGE_WORDS = 1 << 16;

/**
 * The content of keys, by id. Each id has two words:
 *
 *     a two-word key   [ the key itself ]
 *     a longer key     [ start within the page | LONG_KEY + page ]
 */
export class KeyStore {
  private readonly cells: Column<Int32Array>;
  private readonly pages: Int32Array[] = [];
  private readonly memory: Memory;
  private page = 0;
  private filled = 0;

  constructor(memory: Memory) {
    this.cells = new Column(Int32Array, 2, memory);
    this.memory = memory;
  }

  holds(id: number, key: PackedKey): boolean {
    const cells = this.cells.page(id);
    const at = this.cells.offset(id);
    if (key.length === 2) return key.isAt(cells, at);
    const high = cells[at + 1];
    return (high & ~PAGE_MASK) === LONG_KEY && key.isAt(this.pages[high & PAGE_MASK], cells[at]);
  }

  put(id: number, key: PackedKey): void {
    this.cells.reach(id);
    const cells = this.cells.page(id);
    const at = this.cells.offset(id);
    if (key.length === 2) {
      key.copyTo(cells, at);
      return;
    }
    this.findRoom(key.length);
    key.copyTo(this.pages[this.page], this.filled);
    cells[at] = this.filled;
    cells[at + 1] = LONG_KEY | this.page;
    this.filled += key.length;
  }

  /** Forgets every key, and keeps the pages for the next ones. */
  clear(): void {
    this.page = 0;
    this.filled = 0;
  }

  private findRoom(words: number): void {
    while (this.page < this.pages.length && this.filled + words > this.pages[this.page].length) {
      this.page++;
      this.filled = 0;
    }
    if (this.page < this.pages.length) return;
    const length = Math.max(words, Math.min(PAGE_WORDS, FIRST_PAGE_WORDS * 2 ** this.page));
    this.memory.reserve(4 * length);
    this.pages.push(new Int32Array(length));
  }
}
