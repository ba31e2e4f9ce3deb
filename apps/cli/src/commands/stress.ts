import { FAULT, INTERRUPTED, NOT_PROVEN, OK } from "../exit-status.ts";
import { Failure } from "../failure.ts";
import { type Clue, clueOf, hintAtInput } from "../judging/hints.ts";
import { describeGot, type JudgeFlags, type Trial, tryProgram } from "../judging/judge.ts";
import { catchInterrupt } from "../terminal/interrupt.ts";
import { note, print, printJson, safe, showProgress } from "../terminal/output.ts";
import type { PuzzleCall } from "./command.ts";
import { anySeed, caseMaker, type SeedFlags } from "./generate.ts";

const DEFAULT_CASES = 300;
const SHRINKING_MS = 90_000;
/** Each step towards a smaller time-out costs a whole time limit. */
const SHRINKING_A_TIME_OUT_MS = 10_000;

type StressCall = PuzzleCall<JudgeFlags & SeedFlags>;
type Attempt = (text: string) => Promise<Trial | undefined>;

/** Takes simpler cases for as long as one fails in the same way. */
async function shrink(
  call: StressCall,
  failing: Trial,
  attempt: Attempt,
  signal: AbortSignal,
): Promise<Trial> {
  const deadline =
    performance.now() + (failing.fault === "time-out" ? SHRINKING_A_TIME_OUT_MS : SHRINKING_MS);
  const tried = new Set([failing.input]);
  const step = async ({ input }: Trial): Promise<Trial | undefined> => {
    for (const text of call.puzzle.shrink?.(input) ?? []) {
      if (signal.aborted || performance.now() > deadline) break;
      if (tried.has(text)) continue;
      showProgress(`shrinking: ${tried.add(text).size} cases tried`);
      const trial = await attempt(text);
      if (trial?.fault === failing.fault) return trial;
    }
    return undefined;
  };
  let smallest = failing;
  for (let next = await step(smallest); next; next = await step(smallest)) smallest = next;
  return smallest;
}

function printCounterexample(trial: Trial, cases: number): void {
  const errors =
    trial.mishap === "crash" && trial.errors ? `\nIts standard error:\n${trial.errors.trimEnd()}\n` : "";
  print(
    safe(`Case ${cases} failed: ${trial.fault}. The simplest input found:\n\n${trial.input.trimEnd()}\n`),
  );
  print(safe(`expected: ${trial.expected}\ngot:      ${describeGot(trial)}\n${errors}`));
  if (!trial.best) return;
  print(`${trial.best.title}:`);
  trial.best.print();
}

function recordOf(trial: Trial | undefined): Record<string, unknown> {
  if (!trial) return { fault: null, input: null, expected: null, got: null, actions: null };
  const { fault, input, expected, got, score, best } = trial;
  return { fault, input, expected: score ?? expected, got, actions: best?.names() ?? null };
}

export async function runStress(call: StressCall): Promise<number> {
  const { seed = anySeed(), cases: wanted = DEFAULT_CASES, json } = call.flags;
  if (call.program.length === 0)
    throw new Failure("expected your program after --, as in: grid stress 2048 -- python3 solution.py");
  const makeCase = caseMaker(call.puzzle, call.options, seed);
  const signal = catchInterrupt();
  const clues: Clue[] = [];
  const attempt: Attempt = async (text) => {
    const trial = await tryProgram(call, { text, line: 1 }, signal);
    if (trial) clues.push(clueOf(trial));
    return trial;
  };
  let failing: Trial | undefined;
  let [cases, agreed] = [0, 0];
  while (cases < wanted && !failing && !signal.aborted) {
    showProgress(`case ${++cases} of ${wanted}`);
    const trial = await attempt(makeCase());
    if (trial?.fault) failing = await shrink(call, trial, attempt, signal);
    else if (trial) agreed++;
  }

  if (json) printJson({ puzzle: call.puzzle.name, seed, cases, ...recordOf(failing) });
  else if (failing) printCounterexample(failing, cases);
  else print(`${agreed} of ${wanted} cases agree.`);
  if (signal.aborted) return INTERRUPTED;
  const hint = failing && hintAtInput(clues);
  if (hint) note(hint);
  if (failing) return FAULT;
  if (agreed < cases)
    note(`${cases - agreed} cases were left out, since Grid did not prove them within a minute`);
  return agreed < cases ? NOT_PROVEN : OK;
}
