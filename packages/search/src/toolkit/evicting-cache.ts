import type { Memory } from "../strategy.ts";
import { isOutOfMemory } from "./halt.ts";
import { ABSENT, KeyTable } from "./key-table.ts";
import { MemoryAccount } from "./memory-account.ts";
import type { PackedKey } from "./packed-key.ts";

/** Two generations take most of the cap, and leave the rest for the stack. */
const GENERATION_SHARE = 0.45;
const SHARE_AFTER_PRESSURE = 0.25;

/**
 * A row of numbers for each key, within the memory cap. It has a young and an old generation. When the
 * young one is full, the old one is emptied and takes its place, so what was used lately survives.
 */
export class EvictingCache {
  /** What `load` found, and what `store` saves. */
  readonly row: Float64Array;
  private young: KeyTable | undefined = undefined;
  private old: KeyTable | undefined = undefined;
  private accounts: MemoryAccount[] = [];
  private generationBytes: number;
  private hasRoom = true;
  private readonly memory: Memory;

  constructor(width: number, memory: Memory) {
    this.row = new Float64Array(width);
    this.memory = memory;
    this.generationBytes = GENERATION_SHARE * (memory.limit ?? Infinity);
    memory.onPressure?.(() => this.shed());
  }

  /** Copies a key's numbers into `row`, if it is known. */
  load(key: PackedKey): boolean {
    if (this.read(this.young, key)) return true;
    if (!this.read(this.old, key)) return false;
    this.store(key);
    return true;
  }

  /** Saves `row` under a key, if there is any room at all. */
  store(key: PackedKey): void {
    if (!this.hasRoom || this.tryWrite(key)) return;
    [this.young, this.old] = [this.old, this.young];
    this.young?.clear();
    this.hasRoom = this.tryWrite(key) || (this.old?.size ?? 0) > 0;
  }

  private read(generation: KeyTable | undefined, key: PackedKey): boolean {
    if (generation === undefined || generation.find(key) === ABSENT) return false;
    for (let field = 0; field < this.row.length; field++) this.row[field] = generation.value(field);
    return true;
  }

  private tryWrite(key: PackedKey): boolean {
    try {
      this.young ??= this.newGeneration();
      const { young } = this;
      if (young.find(key) === ABSENT) young.add(key);
      for (let field = 0; field < this.row.length; field++) young.setValue(field, this.row[field]);
      return true;
    } catch (thrown) {
      if (isOutOfMemory(thrown)) return false;
      throw thrown;
    }
  }

  private newGeneration(): KeyTable {
    const account = new MemoryAccount(this.memory, this.generationBytes);
    this.accounts.push(account);
    return new KeyTable(account, this.row.length);
  }

  private shed(): void {
    for (const account of this.accounts) account.releaseAll();
    this.accounts = [];
    this.young = undefined;
    this.old = undefined;
    this.generationBytes = SHARE_AFTER_PRESSURE * (this.memory.available ?? Infinity);
  }
}
