import type { Puzzle } from "@grid/puzzle";
import type { Task } from "../messages.ts";
import { puzzleNamed } from "../puzzles.ts";
import { faultOf } from "./fault.ts";
import { loadCase } from "./load.ts";
import { storedTables } from "./stored-tables.ts";
import type { Context } from "./tasks/context.ts";
import { performOnProblem } from "./tasks/index.ts";

async function performBuiltIn(puzzle: Puzzle, task: Task, context: Context): Promise<void> {
  const cache = task === "preview" ? undefined : await storedTables(puzzle.name);
  return performOnProblem(task, { ...context, ...loadCase(puzzle, context, cache) });
}

export async function perform(task: Task, context: Context): Promise<void> {
  const puzzle = puzzleNamed(context.settings.puzzle);
  try {
    if (puzzle) await performBuiltIn(puzzle, task, context);
    else await (await import("./code/perform-own.ts")).performOwn(task, context);
  } catch (error) {
    context.send({ kind: "error", fault: faultOf(error) });
  }
  context.send({ kind: "done" });
}
