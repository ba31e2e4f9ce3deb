import type { ChoosingStrategy } from "../auto.ts";
import { demandGoals } from "../depth-first/counting.ts";
import type { DepthFirstStrategy } from "../depth-first/dfs.ts";
import type { DeepeningStrategy } from "../depth-first/ida-star.ts";
import { demandFit } from "../fit.ts";
import type { Problem } from "../problem.ts";
import { ProblemSpace } from "../run/problem-space.ts";
import type { Strategy } from "../strategy.ts";

/** How a search can be divided, and the name of the strategy that then runs. */
export type Division = { readonly name: string } & (
  | { readonly kind: "none" | "count" }
  | { readonly kind: "depth-first"; readonly strategy: DepthFirstStrategy<unknown, unknown> }
  | {
      readonly kind: "rounds";
      readonly usesBound: boolean;
      readonly hasKey: boolean;
      readonly costIsLength: boolean;
    }
);

/** Without a strategy, the search is a count. It throws if the problem does not fit. */
export function divisionOf(problem: Problem<unknown, unknown>, chosen: Strategy | undefined): Division {
  const space = new ProblemSpace(problem);
  if (!chosen) {
    demandGoals("count", space);
    return { name: "count", kind: "count" };
  }
  demandFit(chosen, space);
  // One thread leaves depth-first search when cycles abound. To give the same plan, pieces leave at the first.
  const strategy = "candidates" in chosen ? (chosen as ChoosingStrategy).candidates(space, 0)[0] : chosen;
  const { name } = strategy;
  if ("pruners" in strategy)
    return { name, kind: "depth-first", strategy: strategy as DepthFirstStrategy<unknown, unknown> };
  if (!("usesBound" in strategy)) return { name, kind: "none" };
  const { usesBound } = strategy as DeepeningStrategy;
  return { name, kind: "rounds", usesBound, hasKey: space.has.key, costIsLength: space.costIsLength };
}
