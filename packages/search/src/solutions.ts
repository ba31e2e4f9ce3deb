import { ProblemSpace } from "./engine/problem-space.ts";
import { type Listing, list } from "./listing.ts";
import { Census, demandGoals } from "./loops/census.ts";
import { WHOLE } from "./loops/piece.ts";
import type { Limits } from "./options.ts";
import type { Problem } from "./problem.ts";

/**
 * Yields the plans that `count` counts, each as its list of actions, lazily and in action order.
 * Like `count`, it throws once it sees that a cycle makes them endless.
 */
export function solutions<State, Action>(
  problem: Problem<State, Action>,
  limits: Limits = {},
): Listing<Action[]> {
  const space = new ProblemSpace(problem);
  demandGoals("solutions", space);
  return list(problem, limits, function* (driver) {
    const census = new Census(space, driver, true);
    census.begin(WHOLE);
    while (!census.advance() || census.found) {
      const plan = census.found;
      census.found = undefined;
      yield plan;
    }
  });
}
