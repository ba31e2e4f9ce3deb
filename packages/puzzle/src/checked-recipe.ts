import { ProblemError } from "@grid/search";
import { describe } from "@grid/search/toolkit";
import type { Stage, TableRecipe } from "./tables.ts";

/** The longest typed array of Node 20. */
const MOST_BYTES = 2 ** 32;

function badRecipe(what: string, expected: string, found: unknown): ProblemError {
  return new ProblemError("prepare", `the ${what} must be ${expected}, but is ${describe(found)}`);
}

function checkCount(what: string, value: number | undefined): void {
  if (value === undefined || !Number.isInteger(value) || value < 0)
    throw badRecipe(what, "a whole number, 0 or more", value);
}

function checkLength(what: string, bytes: number): void {
  checkCount(what, bytes);
  if (bytes > MOST_BYTES) throw badRecipe(what, `at most ${MOST_BYTES}`, bytes);
}

/** Whether a function handed back its work undone, as a promise or a generator. */
function isDeferred(result: unknown): boolean {
  return result instanceof Promise || typeof (result as Iterator<unknown> | undefined)?.next === "function";
}

/** The same stage, whose `work` gives `true` or `false`. */
function checkedStage(name: string, stage: Stage): Stage {
  checkCount(`parts of a stage of ${name}`, stage?.parts);
  const { parts, progress } = stage;
  if (typeof stage.work !== "function")
    throw badRecipe(`work of a stage of ${name}`, "a function", stage.work);
  if (progress !== undefined && !(Array.isArray(progress) && progress.length === 2))
    throw badRecipe(`progress of a stage of ${name}`, "two numbers, such as [0.2, 0.3]", progress);
  function work(part: number): boolean {
    const result = stage.work(part);
    if (isDeferred(result))
      throw badRecipe(
        `result of work in ${name}`,
        "that of a plain function, neither async nor a generator",
        result,
      );
    return Boolean(result);
  }
  return { parts, progress, work };
}

/** A recipe with its defaults, which refuses what would end a build early or never. */
export function checkedRecipe(recipe: TableRecipe): Required<TableRecipe> {
  const { name, bytes, scratchBytes = 0, task = `building ${name}`, isCached = false } = recipe;
  if (typeof name !== "string") throw badRecipe("name of a table", "a string", name);
  checkLength(`bytes of ${name}`, bytes);
  checkLength(`scratchBytes of ${name}`, scratchBytes);
  function* stages(table: ArrayBufferLike, scratch: ArrayBufferLike): ReturnType<TableRecipe["stages"]> {
    const given = typeof recipe.stages === "function" ? recipe.stages(table, scratch) : undefined;
    if (typeof given?.next !== "function")
      throw badRecipe(`stages of ${name}`, "a generator function", recipe.stages);
    if (Symbol.asyncIterator in given)
      throw badRecipe(`stages of ${name}`, "a generator that is not async", given);
    for (let step = given.next(); !step.done; )
      step = given.next(yield step.value === undefined ? undefined : checkedStage(name, step.value));
  }
  return { name, bytes, scratchBytes, task, isCached, stages };
}
