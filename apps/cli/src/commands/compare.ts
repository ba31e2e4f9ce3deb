import { printable, problemOf, strategiesOf } from "@grid/puzzle";
import { type Strategy, solveAsync } from "@grid/search";
import { type Comparison, compareStrategies, type NamedResult } from "@grid/testkit";
import { FAULT, NOT_PROVEN, OK } from "../exit-status.ts";
import { type LimitFlags, limitsOf } from "../flags/limit-flags.ts";
import { menuOf, refuseStrayOptions, type StrategyFlags, withItsOptions } from "../flags/strategy-flags.ts";
import { host } from "../puzzles/load-puzzle.ts";
import { note, print, printJson } from "../terminal/output.ts";
import { progressLine } from "../terminal/progress.ts";
import { duration, grouped, table } from "../terminal/units.ts";
import type { PuzzleCall } from "./command.ts";
import { readBatch, type Turn } from "./each-case.ts";
import { type AnyResult, recordOf, scoreOf, scoreTextOf, statusOf } from "./verdict.ts";

export const DEFAULT_TIME_LIMIT_MS = 2000;

type CompareCall = PuzzleCall<LimitFlags & StrategyFlags & { readonly json?: boolean }>;

function rowOf(result: NamedResult): string[] {
  const reason = result.unbounded ? "unbounded" : result.stoppedBy;
  const status = reason ? `${result.status} (${reason})` : result.status;
  const { expanded, elapsedMs } = result.stats;
  const picked = result.name === result.strategy ? result.name : `${result.name} (${result.strategy})`;
  return [printable(picked), status, scoreTextOf(result) ?? "-", grouped(expanded), duration(elapsedMs)];
}

function claimOf(result: NamedResult): string {
  return `${result.name} ${result.status === "feasible" ? "finds" : "proves"} ${scoreOf(result) ?? result.status}`;
}

async function compareCase(
  { puzzle, options, flags }: CompareCall,
  { one, problem, label, signal }: Turn,
): Promise<number> {
  const limits = { ...limitsOf(flags), timeLimitMs: flags.timeLimit ?? DEFAULT_TIME_LIMIT_MS, signal };
  const strategies = strategiesOf(puzzle).map((strategy) => withItsOptions(strategy, flags.strategyOptions));
  const statuses: number[] = [];
  const solve = async (strategy: Strategy): Promise<AnyResult> => {
    const onProgress = progressLine(`${label}${strategy.name}  `);
    const result = await solveAsync(problemOf(puzzle, one, options, host), {
      ...limits,
      strategy,
      onProgress,
    });
    statuses.push(statusOf(result));
    if (flags.json) printJson({ ...recordOf(puzzle, problem, result), strategy: strategy.name });
    return result;
  };
  const noteMisfit = ({ message }: Error): void => note(label + message);
  let comparison: Comparison = { results: [], waiting: 0 };
  for await (comparison of compareStrategies(problem, strategies, solve, noteMisfit))
    if (signal.aborted) break;

  const { results, conflict } = comparison;
  if (results.length < statuses.length) note(`${label}dijkstra does not fit: a step or value is negative`);
  const heading = label ? `${label.trimEnd()}\n` : "";
  if (!flags.json)
    print(heading + table([["strategy", "status", "score", "nodes", "time"], ...results.map(rowOf)], 2));
  if (!conflict) return statuses.some((status) => status !== NOT_PROVEN) ? OK : NOT_PROVEN;
  const claims = conflict.map(claimOf).join(", but ");
  note(`${label}the strategies disagree: ${claims}. grid check finds a wrong bound, key or dominance`);
  return FAULT;
}

export async function runCompare(call: CompareCall): Promise<number> {
  refuseStrayOptions(menuOf(call.puzzle, call.flags), call.flags.strategyOptions);
  return (await readBatch(call)).each((turn) => compareCase(call, turn));
}
