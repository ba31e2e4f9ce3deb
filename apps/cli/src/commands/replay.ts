import { casesOf, problemOf } from "@grid/puzzle";
import { FAULT, OK } from "../exit-status.ts";
import { Failure } from "../failure.ts";
import { readInput } from "../input/read-input.ts";
import { readMoves } from "../input/read-moves.ts";
import { isGame } from "../puzzles/is-game.ts";
import { host } from "../puzzles/load-puzzle.ts";
import { printPlan } from "../terminal/draw.ts";
import { note, print } from "../terminal/output.ts";
import { decimal } from "../terminal/units.ts";
import type { PuzzleCall } from "./command.ts";

export async function runReplay({
  puzzle,
  options,
  operands,
  flags,
}: PuzzleCall<{ readonly actions: string[] }>): Promise<number> {
  const cases = casesOf(puzzle, await readInput(operands[0]));
  if (cases.length !== 1) throw new Failure(`replay takes one case, but there are ${cases.length}`);
  const problem = problemOf(puzzle, cases[0], options, { ...host, note });
  if (isGame(problem))
    return (await import("../games/replay.ts")).replayGame(puzzle, problem, flags.actions, {
      text: cases[0].text,
      options,
    });
  const syntax = { allowsLists: true, allowsUnlisted: true };
  const { actions, state, fault } = readMoves(puzzle, problem, flags.actions, syntax);
  const score = printPlan(puzzle, problem, actions, { text: cases[0].text, options });
  if (fault) note(fault.message);
  else
    print(
      `\nscore ${decimal(score)}${problem.isGoal && !problem.isGoal(state) ? " so far: the puzzle has not ended" : ""}`,
    );
  return fault ? FAULT : OK;
}
