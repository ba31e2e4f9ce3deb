import { printable, problemOf, strategiesOf } from "@grid/puzzle";
import { missingFor, type Strategy, scorePlan, solveAsync } from "@grid/search";
import { FAULT, NOT_PROVEN, OK } from "../exit-status.ts";
import { type LimitFlags, limitsOf } from "../flags/limit-flags.ts";
import { type StrategyFlags, withItsOptions } from "../flags/strategy-flags.ts";
import { host } from "../puzzles/load-puzzle.ts";
import { note, print, printJson } from "../terminal/output.ts";
import { progressLine } from "../terminal/progress.ts";
import { duration, grouped, table } from "../terminal/units.ts";
import type { PuzzleCall } from "./command.ts";
import { readBatch, type Turn } from "./each-case.ts";
import { type AnyResult, agree, recordOf, scoreOf, sizeOfTerms, statusOf } from "./verdict.ts";

export const DEFAULT_TIME_LIMIT_MS = 2000;

type CompareCall = PuzzleCall<LimitFlags & StrategyFlags & { readonly json?: boolean }>;

interface Entry {
  readonly name: string;
  readonly result: AnyResult;
}

function rowOf({ name, result }: Entry): string[] {
  const reason = result.unbounded ? "unbounded" : result.stoppedBy;
  const status = reason ? `${result.status} (${reason})` : result.status;
  const { expanded, elapsedMs } = result.stats;
  const picked = name === result.strategy ? name : `${name} (${result.strategy})`;
  return [printable(picked), status, String(scoreOf(result) ?? "-"), grouped(expanded), duration(elapsedMs)];
}

/** Two proofs that differ, or a proof and a plan that beats it. */
function findConflict(entries: readonly Entry[], problem: Turn["problem"]): string | undefined {
  const sign = problem.objective === "minimize" ? 1 : -1;
  const proof = entries.find(({ result }) => statusOf(result) !== NOT_PROVEN);
  if (!proof) return undefined;
  const proven = scoreOf(proof.result);
  const rival = entries.find(({ result }) => {
    const score = scoreOf(result);
    const beats = score !== undefined && (proven === undefined || sign * score < sign * proven);
    const size = sizeOfTerms(problem, proof.result) + sizeOfTerms(problem, result);
    return !agree(score, proven, size) && (beats || statusOf(result) !== NOT_PROVEN);
  });
  if (!rival) return undefined;
  const claim = ({ name, result }: Entry): string =>
    `${name} ${result.status === "feasible" ? "finds" : "proves"} ${scoreOf(result) ?? result.status}`;
  return `the strategies disagree: ${claim(proof)}, but ${claim(rival)}. grid check finds a wrong bound, key or dominance`;
}

function goesNegative(problem: Turn["problem"], result: AnyResult): boolean {
  if (!("actions" in result)) return false;
  const { steps } = scorePlan(problem, result.actions, { allowsUnlisted: true });
  return [...steps, problem.value?.(result.state) ?? 0].some((amount) => amount < 0);
}

async function compareCase(
  { puzzle, options, flags }: CompareCall,
  { one, problem, label, signal }: Turn,
): Promise<number> {
  const limits = { ...limitsOf(flags), timeLimitMs: flags.timeLimit ?? DEFAULT_TIME_LIMIT_MS, signal };
  const fitting = strategiesOf(puzzle)
    .map((strategy) => withItsOptions(strategy, flags.strategyOptions))
    .filter((strategy: Strategy) => missingFor(problem, strategy).length === 0);
  const entries: Entry[] = [];
  for (const strategy of fitting) {
    try {
      const onProgress = progressLine(`${label}${strategy.name}  `);
      const result = await solveAsync(problemOf(puzzle, one, options, host), {
        ...limits,
        strategy,
        onProgress,
      });
      entries.push({ name: strategy.name, result });
      if (flags.json) printJson({ ...recordOf(puzzle, problem, result), strategy: strategy.name });
    } catch (error) {
      if (!(error instanceof Error && error.name === "MisfitError")) throw error;
      note(`${label}${error.message}`);
    }
    if (signal.aborted) break;
  }

  // Dijkstra's algorithm takes on trust that no step is negative. If one is, it does not fit.
  const judged = entries.filter(
    ({ name }) => name !== "dijkstra" || !entries.some(({ result }) => goesNegative(problem, result)),
  );
  if (judged.length < entries.length) note(`${label}dijkstra does not fit: a step or value is negative`);
  const conflict = findConflict(judged, problem);
  const heading = label ? `${label.trimEnd()}\n` : "";
  if (!flags.json)
    print(heading + table([["strategy", "status", "score", "nodes", "time"], ...judged.map(rowOf)], 2));
  if (conflict) note(label + conflict);
  if (conflict) return FAULT;
  return entries.some(({ result }) => statusOf(result) !== NOT_PROVEN) ? OK : NOT_PROVEN;
}

export async function runCompare(call: CompareCall): Promise<number> {
  return (await readBatch(call)).each((turn) => compareCase(call, turn));
}
