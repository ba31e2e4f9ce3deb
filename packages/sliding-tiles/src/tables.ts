import type { TableCache } from "@grid/puzzle";
import type { Preparation } from "@grid/search";
import { type Partition, tableCell } from "./partitions.ts";
import { buildTable } from "./patterns/build-table.ts";
import { tableLength } from "./patterns/table.ts";

const FORMAT_VERSION = 1;
/** What a sweep holds beside its table: outlines of any pattern, and rows that grow with the table. */
const OUTLINE_BYTES = 24 * 2 ** 20;
const BUILD_FACTOR = 2;

/** Tables by name. They depend on no board, so every problem in this thread shares them. */
const built = new Map<string, Uint8Array>();

function specsFor({ size, patterns }: Partition): { name: string; goals: number[] }[] {
  return patterns.map((pattern) => {
    const goals = pattern.tiles.map((tile) => tableCell(size, pattern, tile));
    return { name: `sliding-tiles-v${FORMAT_VERSION}-${size}-${goals.join("-")}`, goals };
  });
}

export function bytesToBuild(partition: Partition): number {
  const lengths = specsFor(partition).map(({ goals }) => tableLength(partition.size, goals.length));
  return OUTLINE_BYTES + BUILD_FACTOR * Math.max(...lengths);
}

/** One table for each pattern, if all are in memory or in the cache. */
export function findTables(partition: Partition, cache?: TableCache): Uint8Array[] | undefined {
  const tables = specsFor(partition).map(({ name, goals }) => {
    const table = built.get(name) ?? cache?.load(name);
    if (table?.length === tableLength(partition.size, goals.length)) built.set(name, table);
    return built.get(name);
  });
  return tables.every((table) => table !== undefined) ? tables : undefined;
}

export function* buildTables(
  partition: Partition,
  cache?: TableCache,
): Generator<Preparation, Uint8Array[], undefined> {
  const tables: Uint8Array[] = [];
  for (const { name, goals } of specsFor(partition)) {
    if (!built.has(name)) {
      const task = `building the table for tiles ${goals.join(" ")}`;
      const build = buildTable(partition.size, goals);
      let step = build.next();
      for (; !step.done; step = build.next()) yield { task, done: step.value };
      built.set(name, step.value);
      cache?.save(name, step.value);
    }
    tables.push(built.get(name) as Uint8Array);
  }
  return tables;
}
