import { builtInStrategies } from "./built-in.ts";
import { MisfitError, ProblemError } from "./errors.ts";
import type { Problem } from "./problem.ts";
import { spaceOf } from "./run/problem-space.ts";
import type { Space, Strategy } from "./strategy.ts";

/** What a problem lacks for a strategy; empty if the strategy fits. */
export function missingFor<State, Action>(
  problem: Problem<State, Action>,
  strategy: Strategy<NoInfer<State>, NoInfer<Action>>,
): string[] {
  return strategy.missing?.(spaceOf(problem)) ?? [];
}

export function demandFit<State, Action>(
  strategy: Strategy<State, Action>,
  space: Space<State, Action>,
): void {
  if (space.costIsLength && !space.has.isGoal) {
    const message =
      "a problem that minimizes needs isGoal, step or value: otherwise the empty plan always wins";
    throw new ProblemError("objective", message);
  }
  const missing = strategy.missing?.(space) ?? [];
  if (missing.length === 0) return;
  const fitting = builtInStrategies().filter((other) => !other.missing?.(space).length);
  throw new MisfitError(
    `${strategy.name} does not fit this problem: it needs ${missing.join(" and ")}. ` +
      `These strategies fit: ${fitting.map(({ name }) => name).join(", ")}`,
  );
}
