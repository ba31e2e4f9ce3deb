import { badResult } from "../messages.ts";

const MOST_ACTIONS = 2 ** 24;

/** The moves that a method of the user's gave, as an array. It refuses what is not iterable, or has no end. */
export function listOf<Move>(method: string, moves: Iterable<Move>): Move[] {
  if (typeof moves?.[Symbol.iterator] !== "function") throw badResult(method, "an array or iterable", moves);
  const list: Move[] = [];
  for (const move of moves) {
    if (list.push(move) > MOST_ACTIONS)
      throw badResult(method, `at most ${MOST_ACTIONS} actions`, list.length);
  }
  return list;
}
