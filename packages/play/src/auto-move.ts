import { searchTree } from "./mcts/tree-search.ts";
import { minimax } from "./minimax/minimax.ts";
import { SAMPLING_SHARE } from "./policy.ts";
import type { GameRun, GameStrategy, Rules } from "./strategy.ts";

function search(
  rules: Rules<unknown, unknown>,
  run: GameRun<unknown>,
): Generator<undefined, void, undefined> {
  const samples = !rules.has.estimate && run.hasDeadline && run.maxDepth === Infinity;
  let exact = "alpha-beta";
  run.credit(samples ? "mcts" : exact);
  return minimax(rules, run, {
    onChance() {
      exact = "expectimax";
      if (!samples) run.credit(exact);
    },
    onProof: () => run.credit(exact),
    guesser: samples ? { name: "mcts", share: SAMPLING_SHARE, steps: searchTree(rules, run, {}) } : undefined,
  });
}

/**
 * The default strategy: `alphaBeta`, or `expectimax` once it meets chance. Under a limit on time or nodes, in a game
 * with no `estimate`, `mcts` takes turns with it, and gives the move unless there is a proof.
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
  return { name: "auto", search };
}
