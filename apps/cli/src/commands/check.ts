import { namePlan, type Puzzle, problemOf } from "@grid/puzzle";
import { type Problem, solve } from "@grid/search";
import {
  type Coverage,
  checkProblem,
  checkStrategy,
  type Finding,
  scoresAgree,
  sizeOfTerms,
} from "@grid/testkit";
import { FAULT, OK } from "../exit-status.ts";
import { Failure } from "../failure.ts";
import { isGame, lacksKind, NO_KIND } from "../puzzles/is-game.ts";
import { host } from "../puzzles/load-puzzle.ts";
import { note, noteOnce, print, printJson, safe, showProgress } from "../terminal/output.ts";
import { grouped } from "../terminal/units.ts";
import {
  type CheckCall,
  type Checked,
  checkOptionsOf,
  EXAMPLE_NODE_LIMIT,
  findSubjects,
  type Subject,
} from "./check-subjects.ts";
import { describeStop, scoreOf } from "./verdict.ts";

type Totals = Omit<Coverage, "exhaustive"> & { readonly cases: number; readonly exhaustiveCases: number };

interface Named extends Finding<string> {
  readonly case: string;
  readonly input: string;
}

function checkStatedScore(
  problem: Problem<unknown, unknown>,
  stated: number,
  title: string,
  memoryLimitBytes: number | undefined,
): Finding[] {
  const result = solve(problem, { nodeLimit: EXAMPLE_NODE_LIMIT, memoryLimitBytes });
  if (result.stoppedBy) note(`the score of ${title} is not confirmed: ${describeStop(result.stoppedBy)}`);
  const found = scoreOf(result) ?? result.status;
  if (result.stoppedBy || scoresAgree(scoreOf(result), stated, sizeOfTerms(problem, result))) return [];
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

function checkPuzzleSubject(
  { puzzle, flags }: CheckCall,
  subject: Subject,
  problem: Problem<unknown, unknown>,
  fresh: () => Problem<unknown, unknown>,
): Checked {
  const memoryLimitBytes = flags.memory;
  const strategies: string[] = [];
  const report = checkProblem(problem, checkOptionsOf(flags, subject));
  const findings = [...report.findings];
  if (findings.length === 0) {
    if (subject.score !== undefined)
      findings.push(...checkStatedScore(fresh(), subject.score, subject.title, memoryLimitBytes));
    for (const strategy of puzzle.strategies ?? []) {
      const tried = checkStrategy(strategy, { problems: [fresh()], memoryLimitBytes });
      findings.push(...tried.findings);
      if (tried.problems > 0) strategies.push(strategy.name);
    }
  }
  return {
    findings,
    coverage: report.coverage,
    strategies,
    nameWay: (way) => namePlan(puzzle, fresh(), way),
  };
}

async function checkSubject(
  call: CheckCall,
  subject: Subject,
): Promise<{ findings: Named[]; coverage: Coverage; strategies: readonly string[]; isOfGame: boolean }> {
  // A faulty apply may spoil the problem that it runs on, so each use gets a fresh one.
  const fresh = (): Problem<unknown, unknown> => problemOf(call.puzzle, subject.one, subject.options, host);
  const parsed = fresh();
  const isOfGame = isGame(parsed);
  if (lacksKind(parsed)) noteOnce(NO_KIND);
  const { findings, coverage, strategies, nameWay } = isOfGame
    ? (await import("../games/check.ts")).checkGameSubject(call, subject, parsed, fresh)
    : checkPuzzleSubject(call, subject, parsed, fresh);
  const named = findings.map(({ actions, otherActions, values, ...finding }) => ({
    ...finding,
    actions: nameWay(actions),
    otherActions: otherActions && nameWay(otherActions),
    values: values.map((value) => (Number.isFinite(value) ? value : String(value))) as [unknown, unknown],
    case: subject.title,
    input: subject.one.text,
  }));
  return { findings: named, coverage, strategies, isOfGame };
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

function describePass(puzzle: Puzzle, total: Totals, isOfGame: boolean): string {
  const depth =
    total.exhaustiveCases === total.cases
      ? "all explored exhaustively"
      : `of which ${grouped(total.exhaustiveCases)} explored exhaustively and the rest sampled`;
  return (
    `No faults found in ${puzzle.name}.\n` +
    `Cases: ${grouped(total.cases)}, ${depth}. ` +
    `States: ${grouped(total.states)}. Moves: ${grouped(total.moves)}.\n` +
    `Compared with real futures: ${grouped(total.bounds)} bounds, ${grouped(total.keys)} states with equal keys` +
    (isOfGame ? "." : `, ${grouped(total.dominances)} claims of dominance.`)
  );
}

/** A check that made no move must not pass as if it had. */
function mentionNoMoves({ cases, exhaustiveCases, moves }: Totals): void {
  if (moves > 0) return;
  if (exhaustiveCases < cases)
    throw new Failure("nothing was checked: no move fits in memory. Raise --memory");
  note("no case has a move, so only initial states were checked");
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
  const untried = new Set(call.puzzle.strategies?.map(({ name }) => name));
  const shortest = new Map<string, Named>();
  const length = (finding?: Named): number =>
    finding ? finding.actions.length + (finding.otherActions?.length ?? 0) : Infinity;
  let hasGame = false;
  for (const [index, subject] of subjects.entries()) {
    showProgress(`checking case ${index + 1} of ${subjects.length}`);
    const { findings, coverage, strategies, isOfGame } = await checkSubject(call, subject);
    hasGame ||= isOfGame;
    for (const name of strategies) untried.delete(name);
    for (const finding of findings)
      if (length(finding) < length(shortest.get(finding.method))) shortest.set(finding.method, finding);
    for (const name of ["states", "moves", "bounds", "keys", "dominances"] as const)
      total[name] += coverage[name];
    if (coverage.exhaustive) total.exhaustiveCases++;
  }
  if (hasGame && call.operands[0] === undefined) {
    const fault = (await import("../games/check.ts")).checkOpening(call);
    if (fault) shortest.set(fault.method, { ...fault, case: "the opening position", input: "" });
  }
  const findings = [...shortest.values()];
  if (findings.length === 0) {
    mentionNoMoves(total);
    for (const name of untried) note(`the strategy ${name} was not tried, since it fits no case`);
  }
  if (call.flags.json) printJson({ puzzle: call.puzzle.name, findings, coverage: total });
  else
    print(
      safe(
        findings.length > 0
          ? findings.map(describeFinding).join("\n\n")
          : describePass(call.puzzle, total, hasGame),
      ),
    );
  return findings.length > 0 ? FAULT : OK;
}
