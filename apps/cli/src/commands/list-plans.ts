import { setImmediate } from "node:timers/promises";
import { namePlan, printable } from "@grid/puzzle";
import {
  bestPlansAsync,
  type Limits,
  type Problem,
  rankedPlans,
  type Stats,
  type StopReason,
} from "@grid/search";
import { FAULT, NOT_PROVEN, OK } from "../exit-status.ts";
import { Failure } from "../failure.ts";
import { limitsOf } from "../flags/limit-flags.ts";
import { noSolutionText } from "../flags/no-solution.ts";
import { flagOf } from "../flags/option-flags.ts";
import { demandKey, refuseScaling } from "../flags/question-flags.ts";
import type { SolveFlags } from "../flags/solve-flags.ts";
import { printPlan } from "../terminal/draw.ts";
import { note, print, printJson, remark, safe } from "../terminal/output.ts";
import { describeStats, progressLine } from "../terminal/progress.ts";
import { decimal } from "../terminal/units.ts";
import type { PuzzleCall } from "./command.ts";
import { readBatch, type Turn } from "./each-case.ts";
import { describeStop } from "./verdict.ts";

const PLANS_BETWEEN_PAUSES = 64;

type AnyProblem = Problem<unknown, unknown>;
type OnPlan = (score: number, actions: readonly unknown[]) => void;

interface Ending {
  readonly stoppedBy?: StopReason;
  readonly stats: Stats;
}

async function listTop(
  problem: AnyProblem,
  { top = 1, loopless }: SolveFlags,
  limits: Limits,
  onPlan: OnPlan,
): Promise<Ending> {
  if (loopless) demandKey("--loopless", problem);
  const plans = rankedPlans(problem, { ...limits, loopless });
  let wanted = top;
  for await (const { score, actions } of plans) {
    onPlan(score, actions);
    if (--wanted === 0) return { stats: plans.stats };
  }
  return plans;
}

/** The best plans may be far too many to print, so the time limit and Ctrl-C hold after the search too. */
async function listAll(problem: AnyProblem, limits: Limits, onPlan: OnPlan): Promise<Ending> {
  demandKey("--all", problem);
  const deadline = performance.now() + (limits.timeLimitMs ?? Infinity);
  const best = await bestPlansAsync(problem, limits);
  if (best.score === undefined) return best;
  let listed = 0;
  for (const actions of best.plans()) {
    if (++listed % PLANS_BETWEEN_PAUSES === 0) await setImmediate();
    if (limits.signal?.aborted) return { stoppedBy: "signal", stats: best.stats };
    if (performance.now() > deadline) return { stoppedBy: "time", stats: best.stats };
    onPlan(best.score, actions);
  }
  return best;
}

function refuseMisfits(flags: SolveFlags): void {
  if (flags.top !== undefined && flags.all) throw new Failure("expected --top or --all, but found both");
  if (flags.loopless && flags.top === undefined) throw new Failure("--loopless is for --top");
  const flag = flags.all ? "--all" : "--top";
  refuseScaling(flag, flags);
  const [stray] = [
    ...(["strategy", "stopAt", "startFrom", "seed", "trace"] as const).filter(
      (name) => flags[name] !== undefined,
    ),
    ...Object.keys(flags.strategyOptions ?? {}),
  ];
  if (stray) throw new Failure(`${flag} has a search of its own. Leave out ${flagOf(stray)}`);
}

/** `grid solve` with `--top` or `--all`. Plans are printed as they are found. */
export async function runListPlans(call: PuzzleCall<SolveFlags>): Promise<number> {
  const { puzzle, flags, options } = call;
  refuseMisfits(flags);
  const batch = await readBatch(call);
  const excuse = noSolutionText(puzzle, flags);
  let caseNumber = 1;
  let count = 0;

  /** `word` stands for an empty list. A case that failed has no `ending`. */
  const closeCase = (word: string, ending?: Ending): void => {
    if (flags.json)
      printJson({
        puzzle: puzzle.name,
        case: caseNumber,
        count: String(count),
        complete: ending !== undefined && !ending.stoppedBy,
        stoppedBy: ending?.stoppedBy ?? null,
        stats: ending?.stats ?? null,
      });
    else {
      if (count === 0) print(safe(word));
      if (caseNumber < batch.cases.length) print("");
    }
    caseNumber++;
    count = 0;
  };

  const listCase = async ({ one, problem, label, signal }: Turn): Promise<number> => {
    const onPlan: OnPlan = (score, actions) => {
      const names = namePlan(puzzle, problem, actions);
      if (flags.show && count > 0) print("");
      if (flags.json) printJson({ puzzle: puzzle.name, case: caseNumber, score, actions: names });
      else print(printable([decimal(score), ...names].join(" ")));
      if (flags.show) printPlan(puzzle, problem, actions, { text: one.text, options });
      count++;
    };
    const limits = { ...limitsOf(flags), signal, onProgress: progressLine(label) };
    const ending = await (flags.all
      ? listAll(problem, limits, onPlan)
      : listTop(problem, flags, limits, onPlan));
    const status = ending.stoppedBy ? NOT_PROVEN : count > 0 || excuse !== undefined ? OK : FAULT;
    if (flags.stats) remark(`${label}${flags.all ? "all" : "top"}: ${describeStats(ending.stats)}`);
    if (ending.stoppedBy) note(`${label}there may be more: ${describeStop(ending.stoppedBy)}`);
    closeCase(ending.stoppedBy ? "unknown" : (excuse ?? "infeasible"), ending);
    return status;
  };
  return batch.each(listCase, () => closeCase("unknown"));
}
