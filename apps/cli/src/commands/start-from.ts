import { type Case, InputError, isInputError, namePlan, type Puzzle, problemOf } from "@grid/puzzle";
import { type Problem, scorePlan } from "@grid/search";
import { Failure } from "../failure.ts";
import { parsePlanFile, type WrittenPlan } from "../input/plan-file.ts";
import { readInput, sourceName } from "../input/read-input.ts";
import { readMoves } from "../input/read-moves.ts";
import { namesIn, repairMoves } from "../input/repair-moves.ts";
import { host } from "../puzzles/load-puzzle.ts";
import type { Starts } from "../searchers/searcher.ts";
import { note } from "../terminal/output.ts";
import type { PuzzleCall } from "./command.ts";

type AnyProblem = Problem<unknown, unknown>;
type StartCall = PuzzleCall<{ readonly repair?: boolean }>;

const ADVICE = "--repair follows a plan as far as it is legal";

function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

function play(
  puzzle: Puzzle,
  problem: AnyProblem,
  { words = [], line, isRecord }: WrittenPlan,
  label: string,
): unknown[] {
  const texts = words.map(({ text }) => text);
  const { actions, fault } = readMoves(puzzle, problem, texts, {
    allowsLists: !isRecord,
    allowsUnlisted: false,
  });
  if (fault) throw new InputError(`${label}${fault.message}. ${ADVICE}`, words[fault.word].line);
  const { isComplete, states, score } = scorePlan(problem, actions);
  if (isComplete) return actions;
  const after = `after its ${counted(actions.length, "move")}`;
  throw new InputError(
    problem.isGoal && !problem.isGoal(states.at(-1))
      ? `${label}the plan is unfinished: expected a goal, but found none ${after}`
      : `${label}the plan stops where no plan may end: expected a finite value ${after}, but found ${score}`,
    words.at(-1)?.line ?? line,
  );
}

/** It says how much of the plan is left, so that a file for another puzzle does not pass unseen. */
function repair(
  puzzle: Puzzle,
  problem: AnyProblem,
  { words = [], isRecord }: WrittenPlan,
  label: string,
): unknown[] {
  const texts = words.map(({ text }) => text);
  const names = isRecord ? texts : namesIn(puzzle, problem, texts);
  const actions = repairMoves(puzzle, problem, names);
  const made = namePlan(puzzle, problem, actions);
  const kept = names.filter((name, place) => name === made[place]).length;
  if (kept < Math.max(names.length, made.length))
    note(
      `${label}the repaired start has ${counted(made.length, "move")}, with ${kept} of the ${names.length} given in their places`,
    );
  return actions;
}

/** A case that cannot be parsed fails when its turn comes, and the others go on. */
function problemIfSound({ puzzle, options }: PuzzleCall<unknown>, one: Case): AnyProblem | undefined {
  try {
    return problemOf(puzzle, one, options, host);
  } catch {
    return undefined;
  }
}

function startsIn(text: string, call: StartCall, cases: readonly Case[]): Starts {
  const plans = parsePlanFile(text, call.puzzle.name);
  if (plans.length !== cases.length) {
    const found = plans[0].isRecord ? plans.length : "the moves of one plan";
    throw new InputError(
      `expected ${counted(cases.length, "line")} of --json, one for each case, but found ${found}`,
    );
  }
  return plans.map((plan, index) => {
    const problem = plan.words && problemIfSound(call, cases[index]);
    const read = call.flags.repair ? repair : play;
    return problem && read(call.puzzle, problem, plan, cases.length > 1 ? `case ${index + 1}: ` : "");
  });
}

/** Reads the file of `--start-from`, and plays every plan, so that a fault anywhere is found before any search. */
export async function readStarts(call: StartCall, file: string, cases: readonly Case[]): Promise<Starts> {
  if (file === "-" && (call.operands[0] ?? "-") === "-")
    throw new Failure("the cases and --start-from cannot both be standard input. Put one in a file");
  try {
    return startsIn(await readInput(file), call, cases);
  } catch (error) {
    if (!isInputError(error)) throw error;
    throw new Failure(`${sourceName(file)}${error.line ? "," : ":"} ${error.message}`);
  }
}
