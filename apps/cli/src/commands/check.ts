import {
  type Case,
  casesOf,
  namePlan,
  type OptionValues,
  type Puzzle,
  problemOf,
  resolveOptions,
  seededRandom,
} from "@grid/puzzle";
import { type Problem, solve } from "@grid/search";
import { type Coverage, checkProblem, checkStrategy, type Finding } from "@grid/testkit";
import { FAULT, OK } from "../exit-status.ts";
import { Failure } from "../failure.ts";
import { readInput } from "../input/read-input.ts";
import { host } from "../puzzles/load-puzzle.ts";
import { isTerminal, print, printJson, safe, showProgress } from "../terminal/output.ts";
import { grouped } from "../terminal/units.ts";
import type { PuzzleCall } from "./command.ts";
import { agree, scoreOf } from "./verdict.ts";

const RANDOM_CASES = 10;
const MOVES_FOR_A_RANDOM_CASE = 10_000;
const EXAMPLE_NODE_LIMIT = 2_000_000;

type CheckCall = PuzzleCall<{
  readonly seed?: number;
  readonly cases?: number;
  readonly maxMoves?: number;
  readonly json?: boolean;
}>;

interface Subject {
  readonly title: string;
  readonly one: Case;
  readonly options: OptionValues;
  /** The score that an example states. */
  readonly score?: number;
  readonly maxMoves?: number;
}

type Totals = Omit<Coverage, "exhaustive"> & { readonly cases: number; readonly exhaustiveCases: number };

interface Named extends Finding<string> {
  readonly case: string;
  readonly input: string;
}

async function findSubjects({ puzzle, options, operands: [file], flags }: CheckCall): Promise<Subject[]> {
  const hasOwnCases = puzzle.generate !== undefined || (puzzle.examples ?? []).length > 0;
  if (file === undefined && !hasOwnCases && isTerminal(0))
    throw new Failure(`${puzzle.name} has no examples and no generate(), so name a FILE`);
  if (file !== undefined || !hasOwnCases) {
    return casesOf(puzzle, await readInput(file)).map((one) => ({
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
  return [...examples, ...made];
}

function checkStatedScore(problem: Problem<unknown, unknown>, stated: number): Finding[] {
  const result = solve(problem, { nodeLimit: EXAMPLE_NODE_LIMIT });
  const found = scoreOf(result) ?? result.status;
  if (result.stoppedBy || agree(scoreOf(result), stated)) return [];
  const actions = "actions" in result ? result.actions : [];
  return [
    {
      method: "examples",
      message: `it states the score ${stated}, but the search proves ${found}`,
      actions,
      values: [stated, found],
    },
  ];
}

function checkSubject(
  { puzzle, flags }: CheckCall,
  subject: Subject,
): { findings: Named[]; coverage: Coverage } {
  // A faulty apply may spoil the problem that it runs on, so each use gets a fresh one.
  const fresh = (): Problem<unknown, unknown> => problemOf(puzzle, subject.one, subject.options, host);
  const report = checkProblem(fresh(), { seed: flags.seed, maxMoves: flags.maxMoves ?? subject.maxMoves });
  const findings = [...report.findings];
  if (findings.length === 0) {
    if (subject.score !== undefined) findings.push(...checkStatedScore(fresh(), subject.score));
    for (const strategy of puzzle.strategies ?? [])
      findings.push(...checkStrategy(strategy, { problems: [fresh()] }).findings);
  }
  const named = findings.map(({ actions, otherActions, values, ...finding }) => ({
    ...finding,
    actions: namePlan(puzzle, fresh(), actions),
    otherActions: otherActions && namePlan(puzzle, fresh(), otherActions),
    values: values.map((value) => (Number.isFinite(value) ? value : String(value))) as [unknown, unknown],
    case: subject.title,
    input: subject.one.text,
  }));
  return { findings: named, coverage: report.coverage };
}

function describeFinding({ method, message, actions, otherActions, input, case: title }: Named): string {
  const way = (names: readonly string[]): string =>
    names.length === 0 ? "(the initial state)" : names.join(", ");
  const ways = otherActions
    ? [`first state:  ${way(actions)}`, `second state: ${way(otherActions)}`]
    : [`actions: ${way(actions)}`];
  const shown = title.startsWith("random")
    ? input
        .trimEnd()
        .split("\n")
        .map((line) => `  ${line}`)
    : [];
  return [`${method}: ${message}`, ...ways, `in ${title}`, ...shown].join("\n  ");
}

function describePass(puzzle: Puzzle, total: Totals): string {
  return (
    `No faults found in ${puzzle.name}.\n` +
    `Cases: ${grouped(total.cases)}, of which ${grouped(total.exhaustiveCases)} explored exhaustively and the rest sampled. ` +
    `States: ${grouped(total.states)}. Moves: ${grouped(total.moves)}.\n` +
    `Compared with real futures: ${grouped(total.bounds)} bounds, ${grouped(total.keys)} states with equal keys, ` +
    `${grouped(total.dominances)} claims of dominance.`
  );
}

export async function runCheck(call: CheckCall): Promise<number> {
  const subjects = await findSubjects(call);
  const total = {
    cases: subjects.length,
    exhaustiveCases: 0,
    states: 0,
    moves: 0,
    bounds: 0,
    keys: 0,
    dominances: 0,
  };
  const shortest = new Map<string, Named>();
  const length = (finding?: Named): number =>
    finding ? finding.actions.length + (finding.otherActions?.length ?? 0) : Infinity;
  for (const [index, subject] of subjects.entries()) {
    showProgress(`checking case ${index + 1} of ${subjects.length}`);
    const { findings, coverage } = checkSubject(call, subject);
    for (const finding of findings)
      if (length(finding) < length(shortest.get(finding.method))) shortest.set(finding.method, finding);
    for (const name of ["states", "moves", "bounds", "keys", "dominances"] as const)
      total[name] += coverage[name];
    if (coverage.exhaustive) total.exhaustiveCases++;
  }
  const findings = [...shortest.values()];
  if (call.flags.json) printJson({ puzzle: call.puzzle.name, findings, coverage: total });
  else
    print(
      safe(
        findings.length > 0 ? findings.map(describeFinding).join("\n\n") : describePass(call.puzzle, total),
      ),
    );
  return findings.length > 0 ? FAULT : OK;
}
