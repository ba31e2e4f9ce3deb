import { ABSENT } from "./key-table.ts";
import type { PackedKey } from "./packed-key.ts";

/**
 * Finds a key among those along a depth-first path. It is a hash table with chains. Keys leave in the reverse
 * order that they came, so each is at the head of its chain when it goes.
 */
export class PathIndex {
  /** How many depths, from 0, have their keys here. */
  size = 0;
  private readonly keys: PackedKey[] = [];
  /** For each depth, the one before it in the same chain. */
  private readonly older: number[] = [];
  private heads: number[] = [ABSENT, ABSENT, ABSENT, ABSENT];

  /** Adds the key of the next depth, and returns the greatest depth that already had it, or `ABSENT`. */
  push(key: PackedKey): number {
    if (2 * this.size >= this.heads.length) this.grow();
    this.keys[this.size] = key;
    let depth = this.link(this.size++);
    while (depth !== ABSENT && !this.keys[depth].equals(key)) depth = this.older[depth];
    return depth;
  }

  /** Keeps the first `size` keys. Call it before any later one is overwritten. */
  truncate(size: number): void {
    while (this.size > size) {
      this.size--;
      this.heads[this.keys[this.size].hash & (this.heads.length - 1)] = this.older[this.size];
    }
  }

  private link(depth: number): number {
    const bucket = this.keys[depth].hash & (this.heads.length - 1);
    this.older[depth] = this.heads[bucket];
    this.heads[bucket] = depth;
    return this.older[depth];
  }

  private grow(): void {
    this.heads = new Array<number>(4 * this.heads.length).fill(ABSENT);
    for (let depth = 0; depth < this.size; depth++) this.link(depth);
  }
}
