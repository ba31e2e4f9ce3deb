import type { TableRecipe } from "@grid/puzzle";
import { ProblemError } from "@grid/search";
import { DEFAULT_MEMORY_BYTES } from "@grid/search/split";
import { BuildState, STATE_BYTES, type TableMemory } from "./build-state.ts";

export type TableSize = Pick<Required<TableRecipe>, "name" | "bytes" | "scratchBytes">;

function newFlag(): Int32Array {
  return new Int32Array(new SharedArrayBuffer(4));
}

/** The memory of each table, by name. It lives on the thread that started the others. */
export class TableStore {
  /** The bytes past which it forgets tables. One that is forgotten stays good for the threads that have it. */
  capacity: number = DEFAULT_MEMORY_BYTES;
  /** The one that was asked for longest ago comes first. */
  private readonly tables = new Map<string, TableMemory>();
  private readonly threads: number;
  private death = newFlag();

  constructor(threads: number) {
    this.threads = threads;
  }

  /** The same memory for all who ask, until it is spoiled. */
  open(size: TableSize): TableMemory {
    const { name, bytes } = size;
    const known = this.tables.get(name);
    if (known && known.table.byteLength !== bytes) {
      const lengths = `${known.table.byteLength} and ${bytes} bytes`;
      throw new ProblemError("prepare", `tables of one name must be equal, but ${name} has both ${lengths}`);
    }
    const memory = known && !new BuildState(known).isSpoiled ? known : this.allocate(size);
    this.tables.delete(name);
    this.tables.set(name, memory);
    this.evict();
    return memory;
  }

  /** Lets go of the scratch memory of a table, if that is whole. */
  tidy(name: string): void {
    const memory = this.tables.get(name);
    if (memory && new BuildState(memory).isWhole)
      this.tables.set(name, { ...memory, scratch: new SharedArrayBuffer(0) });
  }

  /** Makes every build that is under way start again. */
  spoilUnfinished(): void {
    Atomics.store(this.death, 0, 1);
    this.death = newFlag();
  }

  clear(): void {
    this.spoilUnfinished();
    this.tables.clear();
  }

  private allocate({ bytes, scratchBytes }: TableSize): TableMemory {
    return {
      table: new SharedArrayBuffer(bytes),
      scratch: new SharedArrayBuffer(scratchBytes),
      state: new Int32Array(new SharedArrayBuffer(STATE_BYTES)),
      death: this.death,
    };
  }

  /** Each thread may be at work on a table, so that many stay in any case. */
  private evict(): void {
    let bytes = [...this.tables.values()].reduce((sum, memory) => sum + bytesOf(memory), 0);
    for (const [name, memory] of this.tables) {
      if (bytes <= this.capacity || this.tables.size <= this.threads) return;
      bytes -= bytesOf(memory);
      this.tables.delete(name);
    }
  }
}

function bytesOf({ table, scratch, state }: TableMemory): number {
  return table.byteLength + scratch.byteLength + state.byteLength;
}
