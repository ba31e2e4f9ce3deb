import { type Case, namePlan, problemOf } from "@grid/puzzle";
import { solveAsync } from "@grid/search";
import { scoresAgree } from "@grid/testkit";
import type { PuzzleCall } from "../commands/command.ts";
import { scoreTextOf } from "../commands/verdict.ts";
import { noSolutionText } from "../flags/no-solution.ts";
import { chooseStrategy } from "../flags/strategy-flags.ts";
import { isGame } from "../puzzles/is-game.ts";
import { host } from "../puzzles/load-puzzle.ts";
import { printPlan } from "../terminal/draw.ts";
import type { Reference } from "./reference.ts";
import type { Execution, Mishap } from "./run-program.ts";
import { runSolution } from "./run-solution.ts";

const PROGRAM_TIME_MS = 5000;
const OWN_TIME_MS = 60_000;
const LONGEST_ANSWER = 200;

export interface JudgeFlags {
  readonly timeLimit?: number;
  readonly noSolution?: string;
  readonly json?: boolean;
}

/** The user's program on a case. */
export interface Trial extends Reference, Execution {
  /** Its output, trimmed and cut to a readable length. */
  readonly got: string;
  readonly fault: Mishap | "wrong answer" | undefined;
}

export function isSameAnswer(expected: string, got: string): boolean {
  const isNumber = (text: string): boolean => /^[+-]?(?:\d+(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?$/i.test(text);
  return (
    expected === got || (isNumber(expected) && isNumber(got) && scoresAgree(Number(expected), Number(got)))
  );
}

export async function solveReference(
  call: PuzzleCall<JudgeFlags>,
  one: Case,
  signal: AbortSignal,
): Promise<Reference> {
  const problem = problemOf(call.puzzle, one, call.options, host);
  if (isGame(problem))
    return (await import("../games/reference.ts")).solveGameReference(call, one, problem, {
      timeLimitMs: OWN_TIME_MS,
      signal,
    });
  const result = await solveAsync(problem, {
    strategy: chooseStrategy(call.puzzle, {}),
    timeLimitMs: OWN_TIME_MS,
    signal,
  });
  const answers: Record<string, string> = {
    optimal: String(scoreTextOf(result)),
    infeasible: noSolutionText(call.puzzle, call.flags) ?? "infeasible",
  };
  const { puzzle, options } = call;
  const best =
    "actions" in result
      ? {
          title: "A best plan",
          names: () => namePlan(puzzle, problem, result.actions),
          print: () => void printPlan(puzzle, problem, result.actions, { text: one.text, options }),
        }
      : undefined;
  const score = result.status === "optimal" ? result.score : undefined;
  return { input: one.text, score, best, expected: answers[result.status] };
}

/** As a judge has it. Readers that look for the end of a line hang or fail without the last one. */
function asJudgesFile(text: string): string {
  const lines = text.replace(/\r\n?/g, "\n");
  return lines === "" || lines.endsWith("\n") ? lines : `${lines}\n`;
}

/** Returns nothing if Grid cannot prove the case, or on Ctrl-C. */
export async function tryProgram(
  call: PuzzleCall<JudgeFlags>,
  one: Case,
  signal: AbortSignal,
): Promise<Trial | undefined> {
  const reference = await solveReference(call, one, signal);
  if (reference.expected === undefined || signal.aborted) return undefined;
  const execution = await runSolution(
    call.program,
    asJudgesFile(one.text),
    call.flags.timeLimit ?? PROGRAM_TIME_MS,
    signal,
  );
  if (signal.aborted) return undefined;
  const answer = execution.output.trim();
  const got = answer.length > LONGEST_ANSWER ? `${answer.slice(0, LONGEST_ANSWER)}…` : answer;
  const fault = execution.mishap ?? (isSameAnswer(reference.expected, answer) ? undefined : "wrong answer");
  return { ...reference, ...execution, got, fault };
}

export function describeGot({ got, mishap, detail }: Trial): string {
  return `${got || "nothing"}${mishap ? ` (${mishap}: ${detail})` : ""}`;
}
