import { casesOf, nameAction, type Puzzle, problemOf } from "@grid/puzzle";
import { type Problem, scorePlan } from "@grid/search";
import { FAULT, OK } from "../exit-status.ts";
import { Failure } from "../failure.ts";
import { readInput } from "../input/read-input.ts";
import { host } from "../puzzles/load-puzzle.ts";
import { printPlan } from "../terminal/draw.ts";
import { note, print } from "../terminal/output.ts";
import type { PuzzleCall } from "./command.ts";

const MOST_CHOICES_SHOWN = 20;

interface Step {
  readonly puzzle: Puzzle;
  readonly problem: Problem<unknown, unknown>;
  readonly state: unknown;
}

/** A word that is a whole action's name stays whole. Any other is a list, as typed or as `--json` prints it. */
function splitWord(word: string, { puzzle, problem, state }: Step): string[] {
  if ([...problem.actions(state)].some((action) => nameAction(puzzle, action, state) === word)) return [word];
  const quoted = word.startsWith('["') ? word.match(/"(?:[^"\\]|\\["\\])*"/g) : null;
  if (quoted) return quoted.map((name) => name.slice(1, -1).replace(/\\(.)/g, "$1"));
  const parts = word.includes(",") ? word.split(",") : word.split(/\s+/);
  return parts.map((part) => part.replace(/^[\s["']+|[\s\]"']+$/g, "")).filter((part) => part !== "");
}

/** The action that a name means, or why it cannot be made. */
function readMove(
  name: string,
  { puzzle, problem, state }: Step,
  made: number,
): { action: unknown } | string {
  if (problem.isGoal?.(state)) return "the puzzle has already ended";
  if (made === problem.maxDepth) return `at most ${made} moves are allowed`;
  const listed = [...problem.actions(state)];
  const names = listed.map((action) => nameAction(puzzle, action, state));
  const read = puzzle.readAction?.(name, state);
  if (read === undefined && !names.includes(name)) {
    const more = names.length > MOST_CHOICES_SHOWN ? ", …" : "";
    return names.length === 0
      ? "no move can be made"
      : `expected a move such as ${names.slice(0, MOST_CHOICES_SHOWN).join(", ")}${more}`;
  }
  const action = read ?? listed[names.indexOf(name)];
  return scorePlan(problem, [action], { from: state, allowsUnlisted: true }).illegalAt === undefined
    ? { action }
    : "that move is impossible";
}

export async function runReplay({
  puzzle,
  options,
  operands,
  flags,
}: PuzzleCall<{ readonly actions: string[] }>): Promise<number> {
  const cases = casesOf(puzzle, await readInput(operands[0]));
  if (cases.length !== 1) throw new Failure(`replay takes one case, but there are ${cases.length}`);
  const problem = problemOf(puzzle, cases[0], options, { ...host, note });
  const words = [...flags.actions];
  const actions: unknown[] = [];
  let state = problem.initial;
  let fault: string | undefined;
  for (let word = words.shift(); word !== undefined && !fault; word = words.shift()) {
    const names = problem.isGoal?.(state) ? [word] : splitWord(word, { puzzle, problem, state });
    const move = names[0] === word ? readMove(word, { puzzle, problem, state }, actions.length) : undefined;
    if (move === undefined) words.unshift(...names);
    else if (typeof move === "string") fault = `move ${actions.length + 1}, "${word}", is illegal: ${move}`;
    else {
      actions.push(move.action);
      state = problem.apply(state, move.action);
    }
  }
  const score = printPlan(puzzle, problem, actions, { text: cases[0].text, options });
  if (fault) note(fault);
  else
    print(
      `\nscore ${score}${problem.isGoal && !problem.isGoal(state) ? " so far: the puzzle has not ended" : ""}`,
    );
  return fault ? FAULT : OK;
}
