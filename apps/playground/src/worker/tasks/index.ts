import type { Task } from "../../messages.ts";
import { sceneOf } from "../../scenes/index.ts";
import { check } from "./check.ts";
import { compare } from "./compare.ts";
import type { Search } from "./context.ts";
import { solve } from "./solve.ts";

const TASKS = { solve, compare, check };

/** Every task shows where the problem starts. A preview does no more. */
export async function performOnProblem(task: Task, search: Search): Promise<void> {
  search.send({ kind: "start", scene: sceneOf(search, search.problem, []) });
  if (task !== "preview") await TASKS[task](search);
}
