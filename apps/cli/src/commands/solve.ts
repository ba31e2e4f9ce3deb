import { NOT_PROVEN, OK } from "../exit-status.ts";
import { Failure } from "../failure.ts";
import { refuseGameFlags } from "../flags/game-flags.ts";
import { limitsOf } from "../flags/limit-flags.ts";
import { noSolutionText } from "../flags/no-solution.ts";
import type { SolveFlags } from "../flags/solve-flags.ts";
import { chooseStrategy } from "../flags/strategy-flags.ts";
import type { Searcher } from "../searchers/searcher.ts";
import { withSearcher } from "../searchers/with-searcher.ts";
import { printPlan } from "../terminal/draw.ts";
import { note, noteOnce, print, printJson, remark, safe } from "../terminal/output.ts";
import { describeStats, progressLine } from "../terminal/progress.ts";
import type { PuzzleCall } from "./command.ts";
import { readBatch, type Turn } from "./each-case.ts";
import { type AnyResult, describeCredit, describeDoubt, recordOf, scoreTextOf, statusOf } from "./verdict.ts";

function printResult(
  { puzzle, flags, options }: PuzzleCall<SolveFlags>,
  { one, problem, label }: Turn,
  result: AnyResult,
): number {
  const excuse = noSolutionText(puzzle, flags);
  const isExcused = result.status === "infeasible" && excuse !== undefined;
  if (flags.json) printJson(recordOf(puzzle, problem, result));
  else print(isExcused ? safe(excuse) : (scoreTextOf(result) ?? result.status));
  if (flags.show && "actions" in result)
    printPlan(puzzle, problem, result.actions, { text: one.text, options });
  if (flags.stats) remark(`${label}${result.strategy}: ${describeStats(result.stats)}`);
  if (flags.stats && ("actions" in result || result.bound !== undefined))
    remark(label + describeCredit(result));
  if (statusOf(result) === NOT_PROVEN) note(label + describeDoubt(result));
  for (const hint of result.hints ?? []) noteOnce(hint);
  return isExcused ? OK : statusOf(result);
}

export async function runSolve(call: PuzzleCall<SolveFlags>): Promise<number> {
  const { puzzle, flags } = call;
  refuseGameFlags(call.puzzleName, flags);
  if (flags.repair && flags.startFrom === undefined) throw new Failure("--repair is for --start-from");
  if (flags.all || flags.top !== undefined || flags.loopless)
    return (await import("./list-plans.ts")).runListPlans(call);
  const strategy = chooseStrategy(puzzle, flags);
  const batch = await readBatch(call);
  if (flags.trace !== undefined && batch.cases.length > 1)
    throw new Failure(`--trace takes one case, but there are ${batch.cases.length}`);
  const starts =
    flags.startFrom === undefined
      ? []
      : await (await import("./start-from.ts")).readStarts(call, flags.startFrom, batch.cases);
  const trace =
    flags.trace === undefined ? undefined : (await import("./trace-file.ts")).openTrace(flags.trace);

  const solveCase = async (searcher: Searcher, turn: Turn): Promise<number> => {
    const options = {
      ...limitsOf(flags),
      ...flags.stopAt,
      repair: flags.repair,
      signal: turn.signal,
      onProgress: progressLine(turn.label),
    };
    const result = await searcher.solve(turn, { ...options, strategy, onTrace: trace?.onTrace }, starts);
    trace?.write(puzzle, turn.problem, result);
    return printResult(call, turn, result);
  };
  const absent = {
    score: null,
    bound: null,
    stoppedBy: null,
    actions: null,
    stats: null,
    gap: null,
    foundBy: null,
    boundBy: null,
  };
  const holdPlace = (): void =>
    flags.json
      ? printJson({ puzzle: puzzle.name, strategy: strategy.name, status: "unknown", ...absent })
      : print("unknown");
  return withSearcher(call, batch, (searcher) => batch.each((turn) => solveCase(searcher, turn), holdPlace));
}
