import type { Strategy } from "../strategy.ts";
import { proversFor } from "./choose.ts";
import { type LnsOptions, lns, SEED_OPTION } from "./lns.ts";
import { divideAndImprove, runPortfolio } from "./portfolio.ts";

/**
 * The best exact strategy that the problem's methods allow; the result says which. It takes negative steps, and
 * ends on any finite problem with a `key`. `lns` takes turns with it, so that a deadline finds a good plan.
 *
 * @example
 * ```ts
 * import { auto, solve } from "@grid/search";
 *
 * const { strategy } = solve(
 *   { objective: "minimize", initial: 1, actions: () => [2, 3], apply: (n, by) => n * by, isGoal: (n) => n === 72, key: (n) => n },
 *   { strategy: auto() },
 * );
 * console.log(strategy);
 * // → bfs
 * ```
 */
export function auto(options?: LnsOptions): Strategy {
  const improver = lns(options);
  return {
    name: "auto",
    optionSpecs: SEED_OPTION,
    withOptions: auto,
    improver,
    search: (space, run) => runPortfolio(space, run, { provers: proversFor(space), improver }),
    divide: (space) => divideAndImprove(proversFor(space)[0].make(space), improver, space),
  };
}
