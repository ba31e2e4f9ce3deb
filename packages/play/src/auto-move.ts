import { Sampling } from "./mcts/sampling.ts";
import { minimax } from "./minimax/minimax.ts";
import { searchesOf } from "./minimax/searches.ts";
import type { Setting } from "./minimax/setting.ts";
import type { GameStrategy } from "./strategy.ts";

/** The part of the memory cap for the tree, beside the table. */
const TREE_SHARE = 0.2;

function* search(setting: Setting<unknown, unknown>): Generator<undefined, void, undefined> {
  const { rules, run } = setting;
  const samples = !rules.has.estimate && run.hasDeadline && run.maxDepth === Infinity;
  const creditExact = (): void => run.credit(setting.hasChance ? "expectimax" : "alpha-beta");
  if (samples) run.credit("mcts");
  else {
    creditExact();
    setting.onChance = creditExact;
  }
  const guesser = samples ? new Sampling(setting, {}, TREE_SHARE) : undefined;
  yield* minimax(setting, { guesser, onProof: creditExact });
}

/**
 * The default strategy: `alphaBeta`, or `expectimax` once it meets chance. Under a limit on time or nodes, in a game
 * with no `estimate`, `mcts` takes turns with it, is told of each ending that it sees, and gives the move unless there is a proof.
 *
 * @example
 * ```ts
 * import { autoMove, bestMove, defineGame } from "@grid/play";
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
 * console.log(bestMove(nim, { strategy: autoMove() }).strategy);
 * // → alpha-beta
 * ```
 */
export function autoMove(): GameStrategy {
  return { name: "auto", ...searchesOf(search) };
}
