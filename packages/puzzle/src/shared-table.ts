import { checkedRecipe } from "./checked-recipe.ts";
import type { Host } from "./puzzle.ts";
import type { Preparing, Stage, TableCache, TableRecipe } from "./tables.ts";

/**
 * A whole table, from the cache or by its recipe. If the host has threads, they build or read it once, together,
 * in memory that they share. Never write to it.
 */
export function* sharedTable(recipe: TableRecipe, host: Host = {}): Preparing<Uint8Array> {
  const [checked, cache] = [checkedRecipe(recipe), cacheFor(recipe, host)];
  if (host.sharing) return yield* host.sharing.build(checked, cache);
  return loadAlone(checked, cache) ?? (yield* buildAlone(checked, cache));
}

/** Like {@link sharedTable}, but it begins no build: the table must be cached, or begun by another thread. */
export function* findSharedTable(recipe: TableRecipe, host: Host = {}): Preparing<Uint8Array | undefined> {
  const [checked, cache] = [checkedRecipe(recipe), cacheFor(recipe, host)];
  return host.sharing ? yield* host.sharing.find(checked, cache) : loadAlone(checked, cache);
}

function cacheFor({ isCached }: TableRecipe, host: Host): TableCache | undefined {
  return isCached ? host.cache : undefined;
}

function loadAlone({ name, bytes }: TableRecipe, cache: TableCache | undefined): Uint8Array | undefined {
  const table = cache?.load(name);
  if (table?.length !== bytes) return undefined;
  // Wider numbers can be viewed only from a multiple of their size.
  return table.byteOffset % 8 === 0 ? table : new Uint8Array(table);
}

function* buildAlone(recipe: Required<TableRecipe>, cache: TableCache | undefined): Preparing<Uint8Array> {
  const table = new Uint8Array(recipe.bytes);
  const stages = recipe.stages(table.buffer, new ArrayBuffer(recipe.scratchBytes));
  for (let step = stages.next(); !step.done; ) {
    if (step.value === undefined) yield;
    step = stages.next(step.value !== undefined && (yield* workAlone(step.value, recipe.task)));
  }
  cache?.save(recipe.name, table);
  return table;
}

function* workAlone(stage: Stage, task: string): Preparing<boolean> {
  const [from, to] = stage.progress ?? [0, 1];
  let isAnyTrue = false;
  for (let part = 0; part < stage.parts; part++) {
    yield { task, done: from + ((to - from) * part) / stage.parts };
    if (stage.work(part) === true) isAnyTrue = true;
  }
  return isAnyTrue;
}
