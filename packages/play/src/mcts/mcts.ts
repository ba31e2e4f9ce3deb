import { badOption } from "@grid/search/toolkit";
import { searchesOf } from "../minimax/searches.ts";
import type { GameStrategy } from "../strategy.ts";
import { Sampling } from "./sampling.ts";
import type { MctsOptions } from "./tree-search.ts";

const OPTIONS: GameStrategy["optionSpecs"] = {
  exploration: { description: "how much an untried move counts against a good one", default: 1, min: 0 },
  playouts: { description: "the most playouts", default: 100_000, optional: true, min: 1, integer: true },
};

/**
 * Monte Carlo tree search, for games that are too large to solve and have no `estimate`. It judges moves by random
 * play, and passes the endings that it meets up its tree, which may give a proof.
 *
 * @example
 * ```ts
 * import { bestMove, defineGame, mcts } from "@grid/play";
 *
 * // Take 1 to 3 matches. Whoever takes the last one wins.
 * const nim = defineGame({
 *   initial: { matches: 10, isMine: true },
 *   turn: ({ isMine }) => (isMine ? "max" : "min"),
 *   actions: ({ matches }) => [1, 2, 3].filter((taken) => taken <= matches),
 *   apply: ({ matches, isMine }, taken) => ({ matches: matches - taken, isMine: !isMine }),
 *   value: ({ isMine }) => (isMine ? -1 : 1),
 *   key: (state) => state,
 * });
 * console.log(bestMove(nim, { strategy: mcts({ seed: 1 }), nodeLimit: 20_000 }).action);
 * // → 2
 * ```
 */
export function mcts(options: MctsOptions = {}): GameStrategy {
  const { seed = 0, exploration = 1, playouts = Infinity } = options;
  if (!Number.isSafeInteger(seed)) throw badOption("seed", "a whole number", seed);
  if (!(Number.isFinite(exploration) && exploration > 0))
    throw badOption("exploration", "a number above 0", exploration);
  if (!(typeof playouts === "number" && playouts >= 1))
    throw badOption("playouts", "a number, 1 or more", playouts);
  return {
    name: "mcts",
    optionSpecs: OPTIONS,
    withOptions: (values) => mcts({ ...options, ...values }),
    ...searchesOf((setting) => new Sampling(setting, options, 1).steps()),
  };
}
