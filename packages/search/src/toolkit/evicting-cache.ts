import { isOutOfMemory } from "../run/halt.ts";
import type { Memory } from "../strategy.ts";
import { Column } from "./column.ts";
import { ABSENT, KeyTable } from "./key-table.ts";
import { MemoryAccount } from "./memory-account.ts";
import type { PackedKey } from "./packed-key.ts";

/** Two generations take most of the cap, and leave the rest for the stack. */
const GENERATION_SHARE = 0.45;
const SHARE_AFTER_PRESSURE = 0.25;

interface Generation {
  readonly keys: KeyTable;
  readonly rows: Column<Float64Array>;
}

/**
 * A row of numbers for each key, within the memory cap. It has a young and an old generation. When the
 * young one is full, the old one is emptied and takes its place, so what was used lately survives.
 */
export class EvictingCache {
  /** What `load` found, and what `store` saves. */
  readonly row: Float64Array;
  private young: Generation | undefined = undefined;
  private old: Generation | undefined = undefined;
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
    this.young?.keys.clear();
    this.hasRoom = this.tryWrite(key) || (this.old?.keys.size ?? 0) > 0;
  }

  private read(generation: Generation | undefined, key: PackedKey): boolean {
    if (generation === undefined) return false;
    const id = generation.keys.find(key);
    if (id === ABSENT) return false;
    const page = generation.rows.page(id);
    const at = generation.rows.offset(id);
    for (let i = 0; i < this.row.length; i++) this.row[i] = page[at + i];
    return true;
  }

  private tryWrite(key: PackedKey): boolean {
    try {
      this.young ??= this.newGeneration();
      const { keys, rows } = this.young;
      let id = keys.find(key);
      if (id === ABSENT) {
        rows.reach(keys.size);
        id = keys.add(key);
      }
      const page = rows.page(id);
      const at = rows.offset(id);
      for (let i = 0; i < this.row.length; i++) page[at + i] = this.row[i];
      return true;
    } catch (thrown) {
      if (isOutOfMemory(thrown)) return false;
      throw thrown;
    }
  }

  private newGeneration(): Generation {
    const account = new MemoryAccount(this.memory, this.generationBytes);
    const keys = new KeyTable(account);
    this.accounts.push(account);
    return { keys, rows: new Column(Float64Array, this.row.length, account) };
  }

  private shed(): void {
    for (const account of this.accounts) account.releaseAll();
    this.accounts = [];
    this.young = undefined;
    this.old = undefined;
    this.generationBytes = SHARE_AFTER_PRESSURE * (this.memory.available ?? Infinity);
  }
}
