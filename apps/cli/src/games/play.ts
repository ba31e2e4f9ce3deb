import { type Case, casesOf, problemOf } from "@grid/puzzle";
import type { PuzzleCall } from "../commands/command.ts";
import { anySeed } from "../commands/generate.ts";
import { Failure } from "../failure.ts";
import type { Side } from "../flags/game-flags.ts";
import { readInput } from "../input/read-input.ts";
import { BUILT_IN_PUZZLES } from "../puzzles/built-in.ts";
import { type AnyGame, demandKind, isGame } from "../puzzles/is-game.ts";
import { host } from "../puzzles/load-puzzle.ts";
import { catchInterrupt } from "../terminal/interrupt.ts";
import { isTerminal, note } from "../terminal/output.ts";
import type { PlayFlags } from "./contest.ts";
import { playAlone } from "./play-alone.ts";

const OPENING: Case = { text: "", line: 1 };

type PlayCall = PuzzleCall<
  PlayFlags & { readonly side?: Side; readonly games?: number; readonly json?: boolean }
>;

function notAGame(name: string): Failure {
  return new Failure(`play is for games, but ${name} is a puzzle. Try: grid solve ${name}`);
}

/** The person's side, or `undefined` if Grid plays alone and draws nothing. */
function chooseSide({ puzzle, flags: { side, games, json }, operands: [file] }: PlayCall): Side | undefined {
  if ("solitaire" in puzzle && puzzle.solitaire === true && (side === "second" || side === "min"))
    throw new Failure(`${puzzle.name} has one player, so --side ${side} would never move. Try --side first`);
  const aloneBy = json ? "--json" : games === undefined ? undefined : "--games";
  if (aloneBy && side !== undefined) throw new Failure(`with ${aloneBy}, Grid plays alone. Leave out --side`);
  if (file === "-" && side !== undefined && side !== "none")
    throw new Failure("standard input is for your moves, so the position must be in a file");
  return side ?? (!aloneBy && file !== "-" && isTerminal(0) ? "first" : undefined);
}

async function readPosition({ puzzle, operands: [file] }: PlayCall): Promise<Case> {
  if (file === undefined) return OPENING;
  const text = await readInput(file);
  if (text.trim() === "") return OPENING;
  const cases = casesOf(puzzle, text);
  if (cases.length !== 1) throw new Failure(`play takes one position, but there are ${cases.length}`);
  return cases[0];
}

function gameOf({ puzzle, puzzleName, options }: PlayCall, position: Case): AnyGame {
  let parsed: unknown;
  try {
    // A game is meant to start from its opening, so that needs no note.
    parsed = problemOf(puzzle, position, options, position === OPENING ? host : { ...host, note });
  } catch (error) {
    if (position !== OPENING || !(error instanceof Error)) throw error;
    throw new Failure(
      `play is for games, whose parse() makes the opening position of an empty text, but ${puzzleName} ` +
        `fails on that (${error.message}). If it is a puzzle, try: grid solve ${puzzleName}`,
    );
  }
  demandKind(parsed);
  if (!isGame(parsed)) throw notAGame(puzzleName);
  return parsed;
}

export async function runPlay(call: PlayCall): Promise<number> {
  const { puzzle, puzzleName, options, flags } = call;
  if (BUILT_IN_PUZZLES.includes(puzzleName)) throw notAGame(puzzleName);
  const side = chooseSide(call);
  const { seed = anySeed(), games = 1, json = false } = flags;
  if (games - 1 > Number.MAX_SAFE_INTEGER - seed)
    throw new Failure(`each game adds 1 to --seed, which must stay at most ${Number.MAX_SAFE_INTEGER}`);
  const position = await readPosition(call);
  const game = gameOf(call, position);
  const contest = {
    plugin: puzzle,
    game,
    drawn: { text: position.text, options },
    flags,
    signal: catchInterrupt(),
  };
  if (side === undefined) return playAlone(contest, { games, seed, json });
  return (await import("./session.ts")).playSession(contest, { side, seed });
}
