import type { Budget } from "../run/budget.ts";
import { EvictingCache } from "../toolkit/evicting-cache.ts";
import type { PackedKey } from "../toolkit/packed-key.ts";

/** A count: a number while that is exact, which is faster, and a bigint beyond. */
export type Tally = number | bigint;

export function addTallies(a: Tally, b: Tally): Tally {
  if (typeof a === "number" && typeof b === "number" && a + b <= Number.MAX_SAFE_INTEGER) return a + b;
  return BigInt(a) + BigInt(b);
}

const LARGE_SHARE = 0.5;
/** Half of what a Map can hold. */
const MOST_LARGE = 2 ** 23;
const LARGE_ENTRY_BYTES = 64;

/** Counts by key, within the memory cap. A row is the count itself, or minus the ticket of a large one. */
export class CountTable {
  private readonly table: EvictingCache;
  private readonly large = new Map<number, bigint>();
  private readonly memory: Budget;
  private largeBytes = 0;
  private tickets = 0;

  constructor(memory: Budget) {
    this.table = new EvictingCache(1, memory);
    this.memory = memory;
    memory.onPressure(() => this.forgetLarge());
  }

  get(key: PackedKey): Tally | undefined {
    if (!this.table.load(key)) return undefined;
    const stored = this.table.row[0];
    return stored >= 0 ? stored : this.large.get(-stored);
  }

  set(key: PackedKey, count: Tally): void {
    if (typeof count === "bigint") {
      const { memory } = this;
      const bytes = LARGE_ENTRY_BYTES + count.toString(16).length / 2;
      const room = (): number =>
        Math.min(LARGE_SHARE * memory.limit - this.largeBytes, memory.limit - memory.used);
      if (bytes > room() || this.large.size >= MOST_LARGE) this.forgetLarge();
      if (bytes > room()) return;
      memory.reserve(bytes);
      this.largeBytes += bytes;
      this.large.set(++this.tickets, count);
    }
    this.table.row[0] = typeof count === "bigint" ? -this.tickets : count;
    this.table.store(key);
  }

  private forgetLarge(): void {
    this.large.clear();
    this.memory.release(this.largeBytes);
    this.largeBytes = 0;
  }
}
