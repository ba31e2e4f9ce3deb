import { ProblemError } from "../errors.ts";
import { describe } from "../messages.ts";
import type { Problem } from "../problem.ts";
import { type Misspellings, warnOfMisspellings } from "../toolkit/misspelling.ts";

const MISSPELT_MEMBERS: Misspellings = {
  bound: ["heuristic", "estimate", "lowerBound", "upperBound"],
  step: ["cost", "stepCost", "actionCost", "reward"],
  value: ["evaluate", "score", "utility"],
  isGoal: ["goal", "goalTest", "isEnd", "isSolved", "isDone"],
  key: ["hash", "stateKey"],
  maxDepth: ["depth", "depthLimit"],
};

export function warnOfMisspeltMembers(problem: object): void {
  warnOfMisspellings(problem, "problem's", MISSPELT_MEMBERS);
}

/** A `reversible` of another shape is passed over with a warning, since a problem may use the name for its own ends. */
export function goalsOfReversible<State>({
  reversible,
}: Problem<State, unknown>): readonly State[] | undefined {
  if (!reversible || Array.isArray(reversible.goals)) return reversible?.goals;
  warnOfMisspellings({ reversible }, "problem's", { "reversible: { goals: [...] }": ["reversible"] });
  return undefined;
}

function demand(holds: boolean, member: string, expected: string, found: unknown): void {
  if (holds) return;
  throw new ProblemError(member, `a problem's ${member} must be ${expected}, but is ${describe(found)}`);
}

function checkOptional(name: string, method: unknown): void {
  demand(method === undefined || typeof method === "function", name, "a function", method);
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
  demand(typeof problem.actions === "function", "actions", "a function", problem.actions);
  demand(typeof problem.apply === "function", "apply", "a function", problem.apply);
  // Spelt out, since a loop over the names would cost a tiny search a tenth of its time.
  checkOptional("step", problem.step);
  checkOptional("value", problem.value);
  checkOptional("isGoal", problem.isGoal);
  checkOptional("key", problem.key);
  checkOptional("bound", problem.bound);
  checkOptional("undoes", problem.undoes);
  checkOptional("prepare", problem.prepare);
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
