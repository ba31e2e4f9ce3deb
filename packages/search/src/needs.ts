import type { Space } from "./strategy.ts";

/** What a problem lacks to be a shortest-path problem. */
export function missingForPaths({ has, objective }: Space<unknown, unknown>): string[] {
  return [
    ...(has.isGoal ? [] : ["isGoal"]),
    ...(objective === "minimize" ? [] : ['the objective "minimize"']),
  ];
}

/** What it lacks for a search that counts moves. */
export function missingForCounting(space: Space<unknown, unknown>): string[] {
  const isScored = space.has.step || space.has.value;
  return [...missingForPaths(space), ...(isScored ? ["every move to count 1 (neither step nor value)"] : [])];
}

/** What it lacks for a search that a heuristic guides. Only where moves count 1 is 0 a safe estimate. */
export function missingForHeuristic(space: Space<unknown, unknown>): string[] {
  const { step, value, bound } = space.has;
  return [...missingForPaths(space), ...((step || value) && !bound ? ["bound"] : [])];
}
