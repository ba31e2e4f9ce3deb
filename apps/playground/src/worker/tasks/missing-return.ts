import type { Search } from "./context.ts";

/** For a task that knows of no goal. `(state) => { state.isDone }` returns nothing, so no state is one. */
export function warnOfMissingReturn({ problem, send }: Search): void {
  if (!problem.isGoal || problem.isGoal(problem.initial) !== undefined) return;
  const text =
    "No goal is known, and isGoal returns undefined for the initial state. Is a return missing? A function with { braces } needs one.";
  send({ kind: "warning", text });
}
