import { checkMembers } from "./check-members.ts";
import type { Game } from "./game.ts";
import type { Move, MoveOptions } from "./move.ts";
import { Player } from "./player.ts";

/**
 * Finds the best move in a game's `initial` position, or the best so far if a limit ends the search.
 *
 * @example
 * ```ts
 * import { bestMove, defineGame } from "@grid/play";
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
 * const { action, score, proven } = bestMove(nim, { timeLimitMs: 5000 });
 * console.log(action, score, proven);
 * // → 2 1 true
 * ```
 */
export function bestMove<State, Action>(
  game: Game<State, Action>,
  options?: MoveOptions<NoInfer<State>, NoInfer<Action>>,
): Move<Action> {
  checkMembers(game);
  return new Player(game, options).bestMove(game.initial);
}

/**
 * Like `bestMove`, but keeps the event loop turning, so that `signal` and the rest of the program are heard.
 *
 * @example
 * ```ts
 * import { bestMoveAsync, defineGame } from "@grid/play";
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
 * const { action } = await bestMoveAsync(nim, { signal: AbortSignal.timeout(60_000) });
 * console.log(action);
 * // → 2
 * ```
 */
export async function bestMoveAsync<State, Action>(
  game: Game<State, Action>,
  options?: MoveOptions<NoInfer<State>, NoInfer<Action>>,
): Promise<Move<Action>> {
  checkMembers(game);
  return new Player(game, options).bestMoveAsync(game.initial);
}
