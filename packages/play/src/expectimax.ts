import { badOption } from "@grid/search/toolkit";
import { minimax } from "./minimax/minimax.ts";
import { searchesOf } from "./minimax/searches.ts";
import type { GameStrategy } from "./strategy.ts";

const OPTIONS: GameStrategy["optionSpecs"] = {
  cutoff: {
    description: "search a position that is less likely only one move deep",
    default: 0,
    optional: true,
    min: 0,
    max: 1,
  },
};

/** Options of {@link expectimax}. */
export interface ExpectimaxOptions {
  /**
   * A position that chance makes less likely than this is searched only one move deep. Default: 0.0001 and falling
   * under a limit on time or nodes with no `maxDepth`, and otherwise 0.
   */
  readonly cutoff?: number;
}

/**
 * Expectiminimax: alpha-beta for the two sides, and an average over chance. It has the same deepening and table.
 *
 * @example
 * ```ts
 * import { bestMove, defineGame, expectimax } from "@grid/play";
 *
 * // Keep a 3, or roll a die for what it shows.
 * const gamble = defineGame({
 *   initial: "choose" as string | number,
 *   turn: (state) => (state === "roll" ? "chance" : "max"),
 *   actions: (state): (string | number)[] => (state === "choose" ? [3, "roll"] : state === "roll" ? [1, 2, 3, 4, 5, 6] : []),
 *   apply: (_, next) => next,
 *   value: Number,
 * });
 * const { action, score } = bestMove(gamble, { strategy: expectimax() });
 * console.log(action, score.toFixed(1));
 * // → roll 3.5
 * ```
 */
export function expectimax(options: ExpectimaxOptions = {}): GameStrategy {
  const { cutoff } = options;
  if (cutoff !== undefined && !(typeof cutoff === "number" && cutoff >= 0 && cutoff <= 1))
    throw badOption("cutoff", "a number from 0 to 1", cutoff);
  return {
    name: "expectimax",
    optionSpecs: OPTIONS,
    withOptions: expectimax,
    ...searchesOf((setting) => minimax(setting, { cutoff })),
  };
}
