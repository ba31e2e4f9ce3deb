import type { DrawnCase, Puzzle } from "@grid/puzzle";
import { FAULT, OK } from "../exit-status.ts";
import { readMoves } from "../input/read-moves.ts";
import type { AnyGame } from "../puzzles/is-game.ts";
import { note, print } from "../terminal/output.ts";
import { decimal } from "../terminal/units.ts";
import { asProblem, prepare, printLine } from "./line.ts";

/** `words` hold the moves of both sides, and of chance. */
export function replayGame(
  plugin: Puzzle,
  game: AnyGame,
  words: readonly string[],
  drawn: DrawnCase,
): number {
  prepare(game);
  const { actions, fault } = readMoves(plugin, asProblem(game), words, {
    allowsLists: true,
    allowsUnlisted: false,
  });
  const { score, turn } = printLine(plugin, game, actions, drawn);
  if (fault) note(fault.message);
  else print(`\nscore ${decimal(score)}${turn === "over" ? "" : " so far: the game has not ended"}`);
  return fault ? FAULT : OK;
}
