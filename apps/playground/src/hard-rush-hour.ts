import type { Random } from "@grid/puzzle";
import plugin, { type RushHourFlags, rushHour } from "@grid/rush-hour";
import { aStar, solve } from "@grid/search";

const ENOUGH_MOVES = 8;
// The page waits for the choice, so the work is capped.
const MOST_TRIES = 300;
const NODE_LIMIT = 2000;

/** The first long jam among the plug-in's own cases, or else the longest. Half of those take two moves or fewer. */
function chooseJam(random: Random, options: RushHourFlags): string {
  let best = { board: "", moves: -Infinity };
  for (let tries = 0; tries < MOST_TRIES && best.moves < ENOUGH_MOVES; tries++) {
    const board = plugin.generate?.(random, options) ?? "";
    const result = solve(rushHour(board, options), { strategy: aStar(), nodeLimit: NODE_LIMIT });
    const moves = result.status === "optimal" ? result.score : -1;
    if (moves > best.moves) best = { board, moves };
  }
  return best.board;
}

/** Rush Hour with random cases that are worth watching. */
export const hardRushHour = { ...plugin, generate: chooseJam };
