import type { Memory } from "../strategy.ts";
import { EvictingCache, isOutOfMemory, MemoryAccount, type PackedKey } from "../toolkit.ts";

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
  private readonly largeMemory: MemoryAccount;
  private tickets = 0;

  constructor(memory: Memory) {
    this.table = new EvictingCache(1, memory);
    this.largeMemory = new MemoryAccount(memory, LARGE_SHARE * (memory.limit ?? Infinity));
    memory.onPressure?.(() => this.forgetLarge());
  }

  get(key: PackedKey): Tally | undefined {
    if (!this.table.load(key)) return undefined;
    const stored = this.table.row[0];
    return stored >= 0 ? stored : this.large.get(-stored);
  }

  set(key: PackedKey, count: Tally): void {
    if (typeof count === "bigint" && !this.holdLarge(count)) {
      this.forgetLarge();
      if (!this.holdLarge(count)) return;
    }
    this.table.row[0] = typeof count === "bigint" ? -this.tickets : count;
    this.table.store(key);
  }

  /** Gives a large count the next ticket, if there is room. */
  private holdLarge(count: bigint): boolean {
    if (this.large.size >= MOST_LARGE) return false;
    try {
      this.largeMemory.reserve(LARGE_ENTRY_BYTES + count.toString(16).length / 2);
    } catch (thrown) {
      if (isOutOfMemory(thrown)) return false;
      throw thrown;
    }
    this.large.set(++this.tickets, count);
    return true;
  }

  private forgetLarge(): void {
    this.large.clear();
    this.largeMemory.releaseAll();
  }
}
