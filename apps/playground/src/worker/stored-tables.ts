import type { TableCache } from "@grid/puzzle";
import { createStore, getMany, keys, set } from "idb-keyval";

const DATABASE = "grid-tables-v1";

const caches = new Map<string, TableCache>();

/**
 * A puzzle's tables, which the browser keeps from visit to visit. A cache must answer at once, so they are all read
 * first. Where the browser refuses to keep them, they are built again.
 */
export async function storedTables(puzzle: string): Promise<TableCache> {
  const cache = caches.get(puzzle) ?? (await open(`${puzzle}/`));
  caches.set(puzzle, cache);
  return cache;
}

async function open(prefix: string): Promise<TableCache> {
  const store = createStore(DATABASE, "tables");
  const readAll = async (): Promise<[string, Uint8Array | undefined][]> => {
    const names = (await keys<string>(store)).filter((name) => name.startsWith(prefix));
    return (await getMany<Uint8Array>(names, store)).map((table, index) => [names[index], table]);
  };
  const write = async (name: string, table: Uint8Array): Promise<void> => set(name, table, store);
  const tables = new Map(await readAll().catch(() => []));
  return {
    load: (name) => tables.get(prefix + name),
    save: (name, table) => void write(prefix + name, table).catch(() => {}),
  };
}
