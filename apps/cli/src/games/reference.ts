import { bestMoveAsync, type MoveOptions } from "@grid/play";
import type { Case } from "@grid/puzzle";
import type { PuzzleCall } from "../commands/command.ts";
import type { Reference } from "../judging/reference.ts";
import type { AnyGame } from "../puzzles/is-game.ts";
import { nameLine, printLine } from "./line.ts";
import { refusePuzzleFlags } from "./refusals.ts";
import { chooseGameStrategy } from "./strategies.ts";

/** Grid's own answer to a position, for `test` and `stress`. */
export async function solveGameReference(
  call: PuzzleCall<{ readonly noSolution?: string }>,
  { text }: Case,
  game: AnyGame,
  limits: MoveOptions,
): Promise<Reference> {
  refusePuzzleFlags(call);
  const { puzzle, options } = call;
  const move = await bestMoveAsync(game, { ...limits, strategy: chooseGameStrategy(puzzle, {}) });
  const names = nameLine(puzzle, game, move);
  const best = {
    title: "A best line",
    names: () => names,
    print: () => void printLine(puzzle, game, move.line, { text, options }),
  };
  const score = move.proven ? move.score : undefined;
  return { input: text, score, best, expected: score?.toString() };
}
