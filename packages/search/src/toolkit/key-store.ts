import type { Memory } from "../strategy.ts";
import type { PackedKey } from "./packed-key.ts";
import { takeRoom } from "./take-room.ts";

const PAGE_BITS = 16;
const PAGE_WORDS = 1 << PAGE_BITS;

/**
 * The records of a key table, one after another in pages. A key's numbers lie beside it, so that a look-up
 * waits for memory only once here.
 *
 *     record    [ values: two words each ] [ id ] [ the key … ]
 *     address   [ page: 16 bits | start within the page: 16 bits ]
 */
export class KeyStore {
  /** The id of the record that `holds` or `put` reached last. */
  id = 0;
  private readonly valueWords: number;
  private readonly firstPageWords: number;
  private readonly memory: Memory;
  private readonly pages: Int32Array[] = [];
  /** The same pages, read as floats. */
  private readonly floatPages: Float64Array[] = [];
  private address = 0;
  /** The page being filled, its words that are taken, and those that an address can reach. */
  private page = -1;
  private filled = 0;
  private room = 0;

  constructor(memory: Memory, values: number, firstPageWords: number) {
    this.firstPageWords = firstPageWords;
    this.memory = memory;
    this.valueWords = 2 * values;
  }

  holds(address: number, key: PackedKey): boolean {
    const page = this.pages[address >>> PAGE_BITS];
    const at = (address & (PAGE_WORDS - 1)) + this.valueWords;
    this.id = page[at];
    this.address = address;
    return key.isAt(page, at + 1);
  }

  /** Adds a record, and returns its address. */
  put(id: number, key: PackedKey): number {
    const words = this.valueWords + 1 + key.length;
    if (this.filled + words > this.room) this.turnPage(words);
    const page = this.pages[this.page];
    const at = this.filled + this.valueWords;
    page[at] = id;
    key.copyTo(page, at + 1);
    this.id = id;
    this.address = (this.page << PAGE_BITS) | this.filled;
    // Floats start on even words.
    this.filled += this.valueWords > 0 ? words + (words & 1) : words;
    return this.address;
  }

  value(field: number): number {
    const { address } = this;
    return this.floatPages[address >>> PAGE_BITS][((address & (PAGE_WORDS - 1)) >> 1) + field];
  }

  setValue(field: number, value: number): void {
    const { address } = this;
    this.floatPages[address >>> PAGE_BITS][((address & (PAGE_WORDS - 1)) >> 1) + field] = value;
  }

  /** Forgets every key, and keeps the pages for the next ones. */
  clear(): void {
    this.page = -1;
    this.room = 0;
  }

  private turnPage(words: number): void {
    const { pages } = this;
    let page = this.page + 1;
    while (page < pages.length && pages[page].length < words) page++;
    if (page === pages.length) {
      const length = Math.max(words + (words & 1), Math.min(PAGE_WORDS, this.firstPageWords * 2 ** page));
      this.memory.reserve(4 * length);
      const room = takeRoom(this.memory, 4 * length);
      pages.push(room.words);
      this.floatPages.push(room.floats);
    }
    this.page = page;
    this.filled = 0;
    this.room = Math.min(PAGE_WORDS, pages[page].length);
  }
}
