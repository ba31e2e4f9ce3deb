import { type Case, casesOf, type OptionValues, problemOf, resolveOptions, seededRandom } from "@grid/puzzle";
import type { Problem } from "@grid/search";
import type { CheckOptions, Coverage, Finding } from "@grid/testkit";
import { Failure } from "../failure.ts";
import { readInput } from "../input/read-input.ts";
import { isGame, lacksKind } from "../puzzles/is-game.ts";
import { host } from "../puzzles/load-puzzle.ts";
import { isTerminal } from "../terminal/output.ts";
import type { PuzzleCall } from "./command.ts";

const DEFAULT_MEMORY_BYTES = 2 ** 30;
export const EXAMPLE_NODE_LIMIT = 2_000_000;
const RANDOM_CASES = 10;
const MOVES_FOR_A_RANDOM_CASE = 10_000;

export type CheckCall = PuzzleCall<{
  readonly seed?: number;
  readonly cases?: number;
  readonly maxMoves?: number;
  readonly memory?: number;
  readonly json?: boolean;
}>;

/** A case to check a plug-in on. */
export interface Subject {
  readonly title: string;
  readonly one: Case;
  readonly options: OptionValues;
  /** The score that an example states. */
  readonly score?: number;
  readonly maxMoves?: number;
}

/** What came of checking one subject. */
export interface Checked {
  readonly findings: readonly Finding[];
  readonly coverage: Coverage;
  /** Those of the plug-in's own strategies that were tried. */
  readonly strategies: readonly string[];
  /** Spells the actions of a finding. */
  nameWay(actions: readonly unknown[]): string[];
}

export function checkOptionsOf(flags: CheckCall["flags"], subject: Subject): CheckOptions {
  return { seed: flags.seed, memoryLimitBytes: flags.memory, maxMoves: flags.maxMoves ?? subject.maxMoves };
}

/** A case that fails to parse is reported when it is checked. */
function isGameSubject({ puzzle }: CheckCall, { one, options }: Subject): boolean {
  try {
    const parsed = problemOf(puzzle, one, options, host);
    return isGame(parsed) || lacksKind(parsed);
  } catch {
    return false;
  }
}

/** A game needs no input, since an empty text is its opening position. */
function openingOf(call: CheckCall): Subject | undefined {
  const opening = { title: "the opening position", one: { text: "", line: 1 }, options: call.options };
  return isGameSubject(call, opening) ? opening : undefined;
}

function nothingToCheck({ puzzleName }: CheckCall, reason: string): Failure {
  return new Failure(
    `nothing was checked: ${reason}. Give a case, as in: grid check ${puzzleName} case.txt, ` +
      "or give the plug-in examples or generate()",
  );
}

function hasMove(problem: Problem<unknown, unknown>, memoryLimitBytes = DEFAULT_MEMORY_BYTES): boolean {
  Array.from(problem.prepare?.({ memoryLimitBytes, timeLimitMs: Infinity }) ?? []);
  const isGoal: unknown = problem.isGoal?.(problem.initial);
  // A promise is a fault for the check to name, and no reason to skip the case.
  if (isGoal instanceof Promise) return true;
  if (problem.maxDepth === 0 || isGoal) return false;
  return [...problem.actions(problem.initial)].length > 0;
}

/** Blank input is a case only for a plug-in that makes a problem with moves of it. */
function blankCases(call: CheckCall, text: string): Case[] {
  const { puzzle, options } = call;
  // A bad option is no fault of the input.
  resolveOptions(puzzle.options, options);
  let cases: Case[];
  try {
    cases = casesOf(puzzle, text).filter((one) =>
      hasMove(problemOf(puzzle, one, options, host), call.flags.memory),
    );
  } catch (error) {
    const reason = error instanceof Error ? error.message : String(error);
    throw nothingToCheck(call, `the input is blank, and ${puzzle.name} fails on that (${reason})`);
  }
  if (cases.length === 0) throw nothingToCheck(call, "the input is blank, and gives no move");
  return cases;
}

export async function findSubjects(call: CheckCall): Promise<Subject[]> {
  const { puzzle, options, flags } = call;
  const [file] = call.operands;
  const hasOwnCases = puzzle.generate !== undefined || (puzzle.examples ?? []).length > 0;
  if (file === undefined && !hasOwnCases && isTerminal(0)) {
    const opening = openingOf(call);
    if (opening) return [opening];
    throw nothingToCheck(call, `${puzzle.name} has no examples and no generate()`);
  }
  if (file !== undefined || !hasOwnCases) {
    const text = await readInput(file);
    const opening = text.trim() === "" ? openingOf(call) : undefined;
    if (opening) return [opening];
    const cases = text.trim() === "" ? blankCases(call, text) : casesOf(puzzle, text);
    return cases.map((one) => ({
      title: `the case at line ${one.line}`,
      one,
      options,
    }));
  }
  const random = seededRandom(flags.seed ?? 1);
  const examples = (puzzle.examples ?? []).map(({ name, input, options: own, score }, index) => ({
    title: `the example "${name ?? index + 1}"`,
    one: { text: input, line: 1 },
    options: { ...own, ...options } as OptionValues,
    score: Object.keys(options).length === 0 ? score : undefined,
  }));
  const made = Array.from({ length: puzzle.generate ? (flags.cases ?? RANDOM_CASES) : 0 }, (_, index) => {
    const text = puzzle.generate?.(random, resolveOptions(puzzle.options, options)) ?? "";
    return {
      title: `random case ${index + 1}`,
      one: { text, line: 1 },
      options,
      maxMoves: MOVES_FOR_A_RANDOM_CASE,
    };
  });
  const subjects = [...examples, ...made];
  const lacksOpening = subjects.length > 0 && subjects.every(({ one }) => one.text.trim() !== "");
  const opening = lacksOpening && isGameSubject(call, subjects[0]) && openingOf(call);
  return opening ? [...subjects, opening] : subjects;
}
