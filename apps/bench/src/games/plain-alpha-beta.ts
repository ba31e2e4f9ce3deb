import type { Game } from "@grid/play";

/** The move of iterative deepening over plain alpha-beta, with the last pass's best move first. */
export function plainMove<State, Action>(game: Game<State, Action>, start: State, timeMs: number): Action {
  const deadline = performance.now() + timeMs;
  let [calls, isLate, hasStoppedShort] = [0, false, true];

  function search(state: State, depth: number, low: number, high: number): number {
    if (++calls % 64 === 0 && performance.now() > deadline) isLate = true;
    const actions = game.actions(state) as Action[];
    if (actions.length === 0) return game.value(state);
    if (depth === 0 || isLate) {
      hasStoppedShort = true;
      return game.estimate?.(state) ?? 0;
    }
    const isMax = game.turn(state) === "max";
    let [alpha, beta] = [low, high];
    for (const action of actions) {
      const value = search(game.apply(state, action), depth - 1, alpha, beta);
      if (isMax) alpha = Math.max(alpha, value);
      else beta = Math.min(beta, value);
      if (alpha >= beta) break;
    }
    return isMax ? alpha : beta;
  }

  const sign = game.turn(start) === "max" ? 1 : -1;
  let moves = [...game.actions(start)];
  for (let depth = 0; hasStoppedShort; depth++) {
    hasStoppedShort = false;
    let [best, most] = [moves[0], -Infinity];
    for (const move of moves) {
      const [low, high] = sign > 0 ? [most, Infinity] : [-Infinity, -most];
      const value = sign * search(game.apply(start, move), depth, low, high);
      if (value > most) [best, most] = [move, value];
    }
    if (isLate) break;
    moves = [best, ...moves.filter((move) => move !== best)];
  }
  return moves[0];
}
