import { findSharedTable, type Host, type Preparing, sharedTable, type TableRecipe } from "@grid/puzzle";
import { type Partition, tableCell } from "./partitions.ts";
import { scratchBytesFor, tableStages } from "./patterns/build-table.ts";
import { tableLength } from "./patterns/table.ts";

const FORMAT_VERSION = 1;
/** What a sweep holds beside its table: outlines of any pattern, and rows that grow with the table. */
const OUTLINE_BYTES = 24 * 2 ** 20;
const BUILD_FACTOR = 2;

/** Tables by name. They depend on no board, so every problem in this thread shares them. */
const held = new Map<string, Uint8Array>();

/** The table for the tiles that belong in `goals`, lowest digit first. */
export function recipeFor(size: number, goals: readonly number[]): TableRecipe {
  return {
    name: `sliding-tiles-v${FORMAT_VERSION}-${size}-${goals.join("-")}`,
    bytes: tableLength(size, goals.length),
    scratchBytes: scratchBytesFor(size, goals.length),
    task: `building the table for tiles ${goals.join(" ")}`,
    isCached: true,
    stages: (table, scratch) => tableStages(size, goals, table, scratch),
  };
}

function recipesFor({ size, patterns }: Partition): TableRecipe[] {
  return patterns.map((pattern) =>
    recipeFor(
      size,
      pattern.tiles.map((tile) => tableCell(size, pattern, tile)),
    ),
  );
}

export function bytesToBuild(partition: Partition): number {
  return OUTLINE_BYTES + BUILD_FACTOR * Math.max(...recipesFor(partition).map(({ bytes }) => bytes));
}

/** One table for each pattern, if this thread has them all. */
export function heldTables(partition: Partition): Uint8Array[] | undefined {
  const tables = recipesFor(partition).map(({ name }) => held.get(name));
  return tables.every((table) => table !== undefined) ? tables : undefined;
}

/** One table for each pattern, if the first and dearest is cached, or another thread has begun it. */
export function* findTables(partition: Partition, host: Host): Preparing<Uint8Array[] | undefined> {
  const [first] = recipesFor(partition);
  const table = held.get(first.name) ?? (yield* findSharedTable(first, host));
  if (!table) return undefined;
  held.set(first.name, table);
  return yield* buildTables(partition, host);
}

/** One table for each pattern. Only those that are nowhere to be found are built. */
export function* buildTables(partition: Partition, host: Host): Preparing<Uint8Array[]> {
  const tables: Uint8Array[] = [];
  for (const recipe of recipesFor(partition)) {
    const table = held.get(recipe.name) ?? (yield* sharedTable(recipe, host));
    held.set(recipe.name, table);
    tables.push(table);
  }
  return tables;
}
