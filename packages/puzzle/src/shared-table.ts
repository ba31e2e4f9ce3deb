import { ProblemError } from "@grid/search";
import { describe } from "@grid/search/toolkit";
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

function checkedRecipe(recipe: TableRecipe): Required<TableRecipe> {
  const { name, bytes, scratchBytes = 0, task = `building ${name}`, isCached = false } = recipe;
  if (typeof name !== "string") throw badRecipe("name of a table", "a string", name);
  checkCount(`bytes of ${name}`, bytes);
  checkCount(`scratchBytes of ${name}`, scratchBytes);
  function* stages(table: ArrayBufferLike, scratch: ArrayBufferLike): ReturnType<TableRecipe["stages"]> {
    const given = typeof recipe.stages === "function" ? recipe.stages(table, scratch) : undefined;
    if (typeof given?.next !== "function")
      throw badRecipe(`stages of ${name}`, "a generator function", recipe.stages);
    for (let step = given.next(); !step.done; step = given.next(yield step.value))
      if (step.value !== undefined) checkStage(name, step.value);
  }
  return { name, bytes, scratchBytes, task, isCached, stages };
}

function checkStage(name: string, stage: Stage | null): void {
  checkCount(`parts of a stage of ${name}`, stage?.parts);
  if (typeof stage?.work !== "function")
    throw badRecipe(`work of a stage of ${name}`, "a function", stage?.work);
}

function checkCount(what: string, value: number | undefined): void {
  if (value === undefined || !Number.isInteger(value) || value < 0)
    throw badRecipe(what, "a whole number, 0 or more", value);
}

function badRecipe(what: string, expected: string, found: unknown): ProblemError {
  return new ProblemError("prepare", `the ${what} must be ${expected}, but is ${describe(found)}`);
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
