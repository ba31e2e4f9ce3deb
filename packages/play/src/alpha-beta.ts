import { MisfitError } from "@grid/search";
import { minimax } from "./minimax/minimax.ts";
import { searchesOf } from "./minimax/searches.ts";
import type { GameStrategy } from "./strategy.ts";

function refuseChance(): never {
  throw new MisfitError(
    "alpha-beta does not fit this game: it has chance moves. These strategies fit: auto, expectimax, mcts",
  );
}

/**
 * Alpha-beta with iterative deepening, a transposition table and null windows. It refuses chance. Under a
 * `maxDepth`, its score is that of plain minimax to that depth.
 *
 * @example
 * ```ts
 * import { alphaBeta, bestMove, defineGame } from "@grid/play";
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
 * const { line, proven } = bestMove(nim, { strategy: alphaBeta() });
 * console.log(line.length, proven);
 * // → 5 true
 * ```
 */
export function alphaBeta(): GameStrategy {
  return { name: "alpha-beta", ...searchesOf((setting) => minimax(setting), refuseChance) };
}
