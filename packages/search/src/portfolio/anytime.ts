import type { Strategy } from "../strategy.ts";
import { badOption } from "../toolkit.ts";
import { lns } from "./lns.ts";
import { divideAndImprove, runPortfolio } from "./portfolio.ts";

/** Options of {@link anytime}. */
export interface AnytimeOptions {
  /**
   * The states that the prover expands alone, if no limit on time or nodes and no target calls for an early plan.
   * Default: as under `auto`.
   */
  readonly headStart?: number;
}

/**
 * Gives an exact strategy a good plan early, as `auto` does for the one that it picks: `lns` takes turns with it.
 * Its name is that of the prover after `anytime-`, and results name the prover.
 *
 * @example
 * ```ts
 * import { anytime, idaStar, solve } from "@grid/search";
 *
 * // Walk to (30, 30), with a bound too weak for a quick proof.
 * const { status } = solve(
 *   {
 *     objective: "minimize",
 *     initial: [30, 30],
 *     actions: (left) => [0, 1].filter((axis) => left[axis] > 0),
 *     apply: (left, axis) => left.map((far, at) => far - Number(at === axis)),
 *     isGoal: ([x, y]) => x + y === 0,
 *     bound: ([x, y]) => (x + y) / 2,
 *   },
 *   { strategy: anytime(idaStar()), nodeLimit: 5000 },
 * );
 * console.log(status);
 * // → feasible
 * ```
 */
export function anytime<State = unknown, Action = unknown>(
  prover: Strategy<State, Action>,
  { headStart }: AnytimeOptions = {},
): Strategy<State, Action> {
  if (headStart !== undefined && (typeof headStart !== "number" || !(headStart >= 0)))
    throw badOption("headStart", "a number, 0 or more", headStart);
  const exact = prover as Strategy;
  const lineup = { provers: [{ make: () => exact }], improver: lns(), headStart };
  const strategy: Strategy = {
    name: `anytime-${prover.name}`,
    missing: (space) => exact.missing?.(space) ?? [],
    improver: lineup.improver,
    search: (space, run) => runPortfolio(space, run, lineup),
    divide: (space) => divideAndImprove(exact, lineup.improver, space),
  };
  return strategy as Strategy<State, Action>;
}
