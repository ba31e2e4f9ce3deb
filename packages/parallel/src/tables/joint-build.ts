import type { Preparing, Stage, TableCache, TableRecipe } from "@grid/puzzle";
import { ProblemError } from "@grid/search";
import { BuildState, MOST_STAGES, type TableMemory } from "./build-state.ts";

/** One thread's share in reading or building a table. Each step ends early if the table is spoiled. */
export class JointBuild {
  readonly table: Uint8Array;
  readonly state: BuildState;
  private readonly recipe: Required<TableRecipe>;
  private readonly memory: TableMemory;
  private readonly cache: TableCache | undefined;

  constructor(recipe: Required<TableRecipe>, memory: TableMemory, cache: TableCache | undefined) {
    this.table = new Uint8Array(memory.table);
    this.state = new BuildState(memory);
    this.recipe = recipe;
    this.memory = memory;
    this.cache = cache;
  }

  /** Stage 0 has one part, which reads the cache. */
  *load(): Preparing<void> {
    if (this.state.isWhole) return;
    if (yield* this.join(0, { parts: 1, work: () => this.readCache() })) this.state.complete();
  }

  *build(): Preparing<void> {
    const { recipe, memory, state } = this;
    const stages = recipe.stages(memory.table, memory.scratch);
    for (let step = stages.next(), number = 0; !step.done; ) {
      if (step.value === undefined) yield;
      const isAnyTrue = step.value !== undefined && (yield* this.join(++number, step.value));
      if (state.isWhole || state.isSpoiled) return;
      step = stages.next(isAnyTrue);
    }
    if (state.complete()) this.cache?.save(recipe.name, this.table);
  }

  /** Takes parts while there are any, and then waits for those that other threads have. */
  private *join(number: number, stage: Stage): Preparing<boolean> {
    const { state } = this;
    const { name, task } = this.recipe;
    const { parts, progress: [from, to] = [0, 1] } = stage;
    if (number >= MOST_STAGES)
      throw new ProblemError(
        "prepare",
        `a table must have under ${MOST_STAGES} stages, but ${name} has more`,
      );
    while (state.finishedParts(number) < parts && !state.isSpoiled) {
      const part = state.claim(number, parts);
      if (part === undefined) state.wait(number, parts);
      else state.finishPart(number, parts, this.work(stage, part));
      // A limit can end the search only here, where this thread holds no part.
      yield number === 0
        ? undefined
        : { task, done: from + ((to - from) * state.finishedParts(number)) / parts };
    }
    return state.isAnyTrue(number);
  }

  private work(stage: Stage, part: number): boolean {
    try {
      return stage.work(part) === true;
    } catch (error) {
      this.state.spoil();
      throw error;
    }
  }

  private readCache(): boolean {
    const { cache, table, recipe } = this;
    if (cache?.loadInto) return cache.loadInto(recipe.name, table);
    const saved = cache?.load(recipe.name);
    if (saved?.length !== table.length) return false;
    table.set(saved);
    return true;
  }
}
