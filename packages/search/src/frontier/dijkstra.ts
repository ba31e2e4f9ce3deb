import { MisfitError } from "../errors.ts";
import { missingForPaths } from "../needs.ts";
import { driverOf } from "../run/driver.ts";
import type { Strategy } from "../strategy.ts";
import { bestFirst } from "./best-first.ts";

function refuseNegative(method: string, cost: number): void {
  if (cost >= 0) return;
  throw new MisfitError(
    `dijkstra needs every ${method} to be 0 or more, but met ${cost}. auto takes negative ones`,
  );
}

/**
 * Dijkstra's algorithm: expands the state with the least score. It needs `isGoal` and minimizing.
 * Choosing it promises that no step or value is negative, and it throws on meeting one.
 */
export function dijkstra(): Strategy {
  return {
    name: "dijkstra",
    missing: missingForPaths,
    search: (space, run) =>
      bestFirst(space, driverOf(run), { estimate: () => 0, inspect: refuseNegative, weight: 1 }),
  };
}
