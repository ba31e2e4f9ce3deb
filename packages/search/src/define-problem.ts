import type { Draft, DraftState } from "./draft.ts";
import type { PlainData, Problem } from "./problem.ts";

/**
 * Returns a problem whose `initial` has a bare `[]` or `null`, which may then hold anything.
 * @hidden
 */
export function defineProblem<Initial, Declared, Action>(
  problem: Draft<Initial, Declared, Action>,
): Problem<DraftState<Initial, Declared>, Action>;
/**
 * Returns its argument, with `State` and `Action` inferred and any misspelt member caught.
 *
 * @example
 * ```ts
 * import { defineProblem, solveOrThrow } from "@grid/search";
 *
 * // Measure 4 litres with jugs of 3 and 5.
 * const jugs = defineProblem({
 *   objective: "minimize",
 *   initial: { small: 0, large: 0 },
 *   actions: () => ["fill", "pour", "empty"] as const,
 *   apply({ small, large }, move) {
 *     if (move === "fill") return { small, large: 5 };
 *     if (move === "empty") return { small: 0, large };
 *     const poured = Math.min(large, 3 - small);
 *     return { small: small + poured, large: large - poured };
 *   },
 *   isGoal: ({ large }) => large === 4,
 *   key: (state) => state,
 * });
 * console.log(solveOrThrow(jugs).actions.join(" "));
 * // → fill pour empty pour fill pour
 * ```
 */
export function defineProblem<State, Action>(problem: Problem<State, Action>): Problem<State, Action>;
/**
 * For `problems.map(defineProblem)`: TypeScript types a callback by its last overload, and infers nothing for it.
 * @hidden
 */
export function defineProblem(
  problem: Problem<PlainData, PlainData>,
  index: number,
): Problem<PlainData, PlainData>;
export function defineProblem<State, Action>(problem: Problem<State, Action>): Problem<State, Action> {
  return problem;
}
