import { MisfitError } from "../errors.ts";
import { missingForPaths } from "../needs.ts";
import type { Space, Strategy } from "../strategy.ts";
import { spaceWith } from "../toolkit.ts";
import { bestFirst } from "./best-first.ts";
import { BEST_FIRST } from "./traits.ts";

function notNegative(method: string, cost: number): number {
  if (cost >= 0) return cost;
  throw new MisfitError(
    `dijkstra needs every ${method} to be 0 or more, but met ${cost}. auto takes negative ones`,
  );
}

/** If nothing is negative, then 0 is a floor under every future. */
function withFloorOfZero<State, Action>(space: Space<State, Action>): Space<State, Action> {
  return spaceWith(space, {
    floor: () => 0,
    stepCost: (state, action, next) => notNegative("step", space.stepCost(state, action, next)),
    endCost: (state) => notNegative("value", space.endCost(state)),
  });
}

/**
 * Dijkstra's algorithm: expands the state with the least score. It needs `isGoal` and minimizing.
 * Choosing it promises that no step or value is negative, and it throws on meeting one.
 *
 * @example
 * ```ts
 * import { defineProblem, dijkstra, solveOrThrow } from "@grid/search";
 *
 * // Pay 6 with the least weight of coins.
 * const change = defineProblem({
 *   objective: "minimize",
 *   initial: 6,
 *   actions: (owed) => [1, 3, 4].filter((coin) => coin <= owed),
 *   apply: (owed, coin) => owed - coin,
 *   isGoal: (owed) => owed === 0,
 *   step: (_, coin) => (coin === 3 ? 5 : coin === 4 ? 3 : 2),
 *   key: (owed) => owed,
 * });
 * console.log(solveOrThrow(change, { strategy: dijkstra() }).score);
 * // → 7
 * ```
 */
export function dijkstra(): Strategy {
  return {
    name: "dijkstra",
    traits: BEST_FIRST,
    missing: missingForPaths,
    search: (space, run) => bestFirst(withFloorOfZero(space), run, 1),
  };
}
