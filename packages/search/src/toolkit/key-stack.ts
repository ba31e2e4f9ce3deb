import type { Memory } from "../strategy.ts";
import { ABSENT } from "./key-table.ts";
import type { PackedKey } from "./packed-key.ts";

const END = 0;
const HASH = 1;
const OLDER = 2;
const FIELDS = 3;

/**
 * The keys along a depth-first path, by depth, with a hash index. Keys leave in the reverse order that
 * they came, so each is at the head of its chain when it goes.
 */
export class KeyStack {
  private size = 0;
  private words: Int32Array = new Int32Array(0);
  /** For each depth: where its words end, its hash, and the depth before it in the same chain. */
  private entries: Int32Array = new Int32Array(0);
  private heads: Int32Array = Int32Array.of(ABSENT);
  private readonly memory: Memory;

  constructor(memory: Memory) {
    this.memory = memory;
  }

  /** The greatest depth that holds the key, or `ABSENT`. */
  find(key: PackedKey): number {
    const { entries } = this;
    let depth = this.heads[key.hash & (this.heads.length - 1)];
    for (; depth !== ABSENT; depth = entries[FIELDS * depth + OLDER]) {
      if (entries[FIELDS * depth + HASH] !== key.hash) continue;
      const start = this.startOf(depth);
      if (entries[FIELDS * depth + END] - start === key.length && key.isAt(this.words, start)) break;
    }
    return depth;
  }

  push(key: PackedKey): void {
    const start = this.startOf(this.size);
    if (start + key.length > this.words.length)
      this.words = this.enlarge(this.words, 2 * (start + key.length));
    if (FIELDS * this.size === this.entries.length) this.rehash(Math.max(4, 2 * this.size));
    key.copyTo(this.words, start);
    this.entries[FIELDS * this.size + END] = start + key.length;
    this.entries[FIELDS * this.size + HASH] = key.hash;
    this.link(this.size++);
  }

  read(depth: number, into: PackedKey): void {
    const start = this.startOf(depth);
    const at = FIELDS * depth;
    into.copyFrom(this.words, start, this.entries[at + END] - start, this.entries[at + HASH]);
  }

  /** Keeps the first `size` keys. */
  truncate(size: number): void {
    while (this.size > size) {
      const at = FIELDS * --this.size;
      this.heads[this.entries[at + HASH] & (this.heads.length - 1)] = this.entries[at + OLDER];
    }
  }

  private startOf(depth: number): number {
    return depth === 0 ? 0 : this.entries[FIELDS * (depth - 1) + END];
  }

  private link(depth: number): void {
    const bucket = this.entries[FIELDS * depth + HASH] & (this.heads.length - 1);
    this.entries[FIELDS * depth + OLDER] = this.heads[bucket];
    this.heads[bucket] = depth;
  }

  private rehash(capacity: number): void {
    this.entries = this.enlarge(this.entries, FIELDS * capacity);
    this.heads = this.enlarge(this.heads, 2 * capacity).fill(ABSENT);
    for (let depth = 0; depth < this.size; depth++) this.link(depth);
  }

  private enlarge(old: Int32Array, length: number): Int32Array {
    this.memory.reserve(4 * (length - old.length));
    const larger = new Int32Array(length);
    larger.set(old);
    return larger;
  }
}
