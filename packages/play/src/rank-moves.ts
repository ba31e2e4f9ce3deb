import { checkMembers } from "./check-members.ts";
import type { Game } from "./game.ts";
import type { MoveOptions, Ranking } from "./move.ts";
import { Player } from "./player.ts";

/**
 * Scores every legal move of a game's `initial` position, with one table and to one depth.
 *
 * @example
 * ```ts
 * import { defineGame, rankMoves } from "@grid/play";
 *
 * // Take 1 to 3 matches. Whoever takes the last one wins.
 * const nim = defineGame({
 *   initial: { matches: 6, isMine: true },
 *   turn: ({ isMine }) => (isMine ? "max" : "min"),
 *   actions: ({ matches }) => [1, 2, 3].filter((taken) => taken <= matches),
 *   apply: ({ matches, isMine }, taken) => ({ matches: matches - taken, isMine: !isMine }),
 *   value: ({ isMine }) => (isMine ? -1 : 1),
 *   key: (state) => state,
 * });
 * console.log(rankMoves(nim).moves.map(({ action, score }) => `${action}: ${score}`).join(", "));
 * // → 2: 1, 1: -1, 3: -1
 * ```
 */
export function rankMoves<State, Action>(
  game: Game<State, Action>,
  options?: MoveOptions<NoInfer<State>, NoInfer<Action>>,
): Ranking<Action> {
  checkMembers(game);
  return new Player(game, options).rankMoves(game.initial);
}

/** Like `rankMoves`, but keeps the event loop turning, so that `signal` and the rest of the program are heard. */
export async function rankMovesAsync<State, Action>(
  game: Game<State, Action>,
  options?: MoveOptions<NoInfer<State>, NoInfer<Action>>,
): Promise<Ranking<Action>> {
  checkMembers(game);
  return new Player(game, options).rankMovesAsync(game.initial);
}
