import type { PuzzleCall } from "../commands/command.ts";
import { BROKEN } from "../exit-status.ts";
import { Failure } from "../failure.ts";
import { flagOf } from "../flags/option-flags.ts";
import type { SolveFlags } from "../flags/solve-flags.ts";
import { type AnyGame, isGame } from "../puzzles/is-game.ts";

const FOR_PUZZLES = [
  "stopAt",
  "startFrom",
  "repair",
  "all",
  "top",
  "loopless",
  "cluster",
  "job",
  "checkpoint",
  "noSolution",
  "trace",
] as const;

/** Refuses each flag that would mean nothing to a game. */
export function refusePuzzleFlags({ puzzleName, flags }: PuzzleCall<SolveFlags>): void {
  const { threads = 1 } = flags;
  const stray = FOR_PUZZLES.find((name) => flags[name] !== undefined);
  if (stray !== undefined) throw new Failure(`${flagOf(stray)} is for puzzles, but ${puzzleName} is a game`);
  if (threads > 1)
    throw new Failure(`${puzzleName} is a game, which runs on one thread. Leave out --threads`);
}

export async function refuseCount({ puzzleName }: PuzzleCall<unknown>): Promise<never> {
  throw new Failure(`count is for puzzles, but ${puzzleName} is a game. grid solve gives a position's score`);
}

/** For the later cases of a plug-in whose first one gave a game. */
export function demandGame(parsed: unknown): AnyGame {
  if (isGame(parsed)) return parsed;
  throw new Failure("expected parse() to give a game for every case, but it gave one only for some", BROKEN);
}
