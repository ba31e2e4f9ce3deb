import { type Case, InputError, isInputError, type Puzzle, problemOf } from "@grid/puzzle";
import { type Problem, scorePlan } from "@grid/search";
import { Failure } from "../failure.ts";
import { parsePlanFile, type WrittenPlan } from "../input/plan-file.ts";
import { readInput, sourceName } from "../input/read-input.ts";
import { readMoves } from "../input/read-moves.ts";
import { host } from "../puzzles/load-puzzle.ts";
import type { Starts } from "../searchers/searcher.ts";
import type { PuzzleCall } from "./command.ts";

type AnyProblem = Problem<unknown, unknown>;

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
  if (fault) throw new InputError(label + fault.message, words[fault.word].line);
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

/** A case that cannot be parsed fails when its turn comes, and the others go on. */
function problemIfSound({ puzzle, options }: PuzzleCall<unknown>, one: Case): AnyProblem | undefined {
  try {
    return problemOf(puzzle, one, options, host);
  } catch {
    return undefined;
  }
}

function startsIn(text: string, call: PuzzleCall<unknown>, cases: readonly Case[]): Starts {
  const plans = parsePlanFile(text, call.puzzle.name);
  if (plans.length !== cases.length) {
    const found = plans[0].isRecord ? plans.length : "the moves of one plan";
    throw new InputError(
      `expected ${counted(cases.length, "line")} of --json, one for each case, but found ${found}`,
    );
  }
  return plans.map((plan, index) => {
    const problem = plan.words && problemIfSound(call, cases[index]);
    return problem && play(call.puzzle, problem, plan, cases.length > 1 ? `case ${index + 1}: ` : "");
  });
}

/** Reads the file of `--start-from`, and plays every plan, so that a fault anywhere is found before any search. */
export async function readStarts(
  call: PuzzleCall<unknown>,
  file: string,
  cases: readonly Case[],
): Promise<Starts> {
  if (file === "-" && (call.operands[0] ?? "-") === "-")
    throw new Failure("the cases and --start-from cannot both be standard input. Put one in a file");
  try {
    return startsIn(await readInput(file), call, cases);
  } catch (error) {
    if (!isInputError(error)) throw error;
    throw new Failure(`${sourceName(file)}${error.line ? "," : ":"} ${error.message}`);
  }
}
