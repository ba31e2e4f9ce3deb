import { ProblemError } from "../errors.ts";
import { describe } from "../messages.ts";
import type { Problem } from "../problem.ts";

const OPTIONAL_METHODS = ["step", "value", "isGoal", "key", "bound", "undoes", "prepare"] as const;

function demand(holds: boolean, member: string, expected: string, found: unknown): void {
  if (holds) return;
  throw new ProblemError(member, `a problem's ${member} must be ${expected}, but is ${describe(found)}`);
}

/** Refuses what the types would have refused, for callers who have none. */
export function checkProblem<State, Action>(problem: Problem<State, Action>): void {
  if (typeof problem !== "object" || problem === null) {
    throw new ProblemError("problem", `a problem must be an object, but is ${describe(problem)}`);
  }
  const { objective, maxDepth, dominance, backward, stateBytes } = problem;
  demand(
    objective === "maximize" || objective === "minimize",
    "objective",
    '"maximize" or "minimize"',
    objective,
  );
  demand("initial" in problem, "initial", "a state", undefined);
  for (const name of ["actions", "apply"] as const) {
    demand(typeof problem[name] === "function", name, "a function", problem[name]);
  }
  for (const name of OPTIONAL_METHODS) {
    demand(
      problem[name] === undefined || typeof problem[name] === "function",
      name,
      "a function",
      problem[name],
    );
  }
  if (maxDepth !== undefined && maxDepth !== Infinity) {
    demand(Number.isInteger(maxDepth) && maxDepth >= 0, "maxDepth", "a whole number, 0 or more", maxDepth);
  }
  if (stateBytes !== undefined) {
    demand(Number.isFinite(stateBytes) && stateBytes >= 0, "stateBytes", "a number, 0 or more", stateBytes);
  }
  if (dominance !== undefined) {
    const whole = typeof dominance?.group === "function" && typeof dominance.dominates === "function";
    demand(whole, "dominance", "an object with group() and dominates()", dominance);
  }
  if (backward !== undefined) {
    const whole = Array.isArray(backward?.goals) && typeof backward.predecessors === "function";
    demand(whole, "backward", "an object with an array of goals and predecessors()", backward);
  }
}
