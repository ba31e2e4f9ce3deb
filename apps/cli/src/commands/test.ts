import { FAULT, NOT_PROVEN, OK } from "../exit-status.ts";
import { Failure } from "../failure.ts";
import { type Clue, clueOf, hintAtInput } from "../judging/hints.ts";
import { describeGot, isSameAnswer, type JudgeFlags, solveReference, tryProgram } from "../judging/judge.ts";
import { note, print, printJson, safe } from "../terminal/output.ts";
import type { PuzzleCall } from "./command.ts";
import { readBatch, type Turn } from "./each-case.ts";

type TestCall = PuzzleCall<JudgeFlags>;

async function testCase(call: TestCall, { one, index, signal }: Turn, clues: Clue[]): Promise<number> {
  const trial = call.program.length > 0 ? await tryProgram(call, one, signal) : undefined;
  if (trial) clues.push(clueOf(trial));
  const expected =
    call.program.length > 0 ? trial?.expected : (await solveReference(call, one, signal)).expected;
  const stated = one.answer === undefined ? undefined : String(one.answer);
  const isMisstated = expected !== undefined && stated !== undefined && !isSameAnswer(expected, stated);
  // With a program, it is the program that is on trial. A wrong stated answer is only pointed out.
  const hasFailed = trial ? trial.fault !== undefined : isMisstated;
  const verdict =
    expected === undefined ? "not proven" : hasFailed ? "FAIL" : trial || stated ? "ok" : "no stated answer";

  const answers = [
    expected && `Grid ${expected}`,
    trial && `program ${describeGot(trial)}`,
    stated && `stated ${stated}${isMisstated ? " (wrong)" : ""}`,
  ];
  if (call.flags.json)
    printJson({
      case: index + 1,
      line: one.line,
      verdict,
      expected: expected ?? null,
      stated: stated ?? null,
      got: trial?.got ?? null,
    });
  else print(safe(`case ${index + 1} (line ${one.line}): ${verdict}: ${answers.filter(Boolean).join(", ")}`));
  return expected === undefined ? NOT_PROVEN : hasFailed ? FAULT : OK;
}

export async function runTest(call: TestCall): Promise<number> {
  const batch = await readBatch(call);
  if (call.program.length === 0 && batch.cases.every(({ answer }) => answer === undefined)) {
    throw new Failure(
      "there is nothing to test: expected stated answers in the input, or your program after --",
    );
  }
  const clues: Clue[] = [];
  const status = await batch.each((turn) => testCase(call, turn, clues));
  const hint = hintAtInput(clues);
  if (hint) note(hint);
  return status;
}
