import { demandGoals, PlanCounter } from "../depth-first/counting.ts";
import { demandFit } from "../fit.ts";
import type { Problem } from "../problem.ts";
import { checkProblem } from "../run/check-problem.ts";
import { ProblemSpace } from "../run/problem-space.ts";
import type { Division, Strategy } from "../strategy.ts";

/**
 * How a strategy divides a problem, or `undefined` if it runs on one thread. Without a strategy, the search
 * is a count. It throws if the problem does not fit.
 */
export function divisionOf(
  problem: Problem<unknown, unknown>,
  strategy: Strategy | undefined,
): Division | undefined {
  // Every worker calls this, so it leaves warnings to the `DividedSearch`.
  checkProblem(problem);
  const space = new ProblemSpace(problem);
  if (strategy === undefined) {
    demandGoals("count", space);
    return { name: "count", walker: (run) => new PlanCounter(space, run, false) };
  }
  demandFit(strategy, space);
  return strategy.divide?.(space);
}
