import {
  type CountResult,
  countAsync,
  ProblemError,
  type Result,
  type Strategy,
  solveAsync,
} from "@grid/search";
import { checkOptions, divisionOf, flip } from "@grid/search/internal";
import { Coordinator, type Transport } from "./coordinate.ts";
import type { ParallelLimits, ParallelOptions } from "./job.ts";
import { Ledger } from "./ledger.ts";
import { type LoadedJob, strategyOf } from "./load-job.ts";
import { planAlong } from "./paths.ts";

type Connect = () => Promise<Transport>;

/** A search that was divided, as far as it got. */
interface Attempt {
  readonly name: string;
  readonly ledger: Ledger;
  readonly coordinator: Coordinator;
}

/** Runs the problem's `prepare` here first, where its progress can be shown and its tables cached for workers. */
async function prepare(
  { problem }: LoadedJob,
  { timeLimitMs, memoryLimitBytes, signal, onProgress }: ParallelLimits,
): Promise<void> {
  if (problem.prepare)
    await solveAsync(problem, { timeLimitMs, memoryLimitBytes, signal, onProgress, nodeLimit: 0 });
}

/** Returns the limits that are left instead, if the search must run on one thread. */
async function attempt(
  job: LoadedJob,
  strategy: Strategy | undefined,
  options: ParallelOptions,
  connect: Connect,
): Promise<Attempt | ParallelLimits> {
  const startedAt = performance.now();
  checkOptions({ ...options, strategy });
  const division = divisionOf(job.problem, strategy);
  if (division.kind === "none") {
    options.onUndivided?.(`${division.name} runs on one thread`);
    return options;
  }
  await prepare(job, options);
  const ledger = new Ledger(division, options.nodeLimit ?? Infinity);
  const coordinator = new Coordinator(job.problem, ledger, await connect(), options, startedAt);
  await coordinator.run();
  if (ledger.setback !== "cycles") return { name: division.name, ledger, coordinator };

  options.onUndivided?.(`${strategy?.name ?? "count"} runs on one thread where states form cycles`);
  const left = (limit: number | undefined, spent: number): number | undefined =>
    limit && Math.max(0, limit - spent);
  const { elapsedMs, expanded } = coordinator.stats();
  return {
    ...options,
    timeLimitMs: left(options.timeLimitMs, elapsedMs),
    nodeLimit: left(options.nodeLimit, expanded),
  };
}

export async function solveDivided(
  job: LoadedJob,
  options: ParallelOptions,
  connect: Connect,
): Promise<Result<unknown, unknown>> {
  const { problem } = job;
  const strategy = strategyOf(job.puzzle, options);
  const made = await attempt(job, strategy, options, connect);
  if (!("ledger" in made)) return solveAsync(problem, { ...made, strategy });

  const { best, isComplete } = made.ledger;
  const { bound, stats } = made.coordinator.progress();
  const { stoppedBy } = made.coordinator;
  const outcome = {
    strategy: made.name,
    ...(bound !== undefined && { bound }),
    ...(!isComplete && { stoppedBy }),
    stats,
  };
  if (!best) return { status: isComplete ? "infeasible" : "unknown", ...outcome };
  const plan = planAlong(problem, best.path);
  if (plan.score !== flip(problem.objective, best.cost)) {
    throw new ProblemError(
      "step",
      `a worker scored a plan ${flip(problem.objective, best.cost)}, but here it scores ${plan.score}`,
    );
  }
  return { status: isComplete ? "optimal" : "feasible", ...plan, ...outcome };
}

export async function countDivided(
  job: LoadedJob,
  limits: ParallelLimits,
  connect: Connect,
): Promise<CountResult> {
  const made = await attempt(job, undefined, limits, connect);
  if (!("ledger" in made)) return countAsync(job.problem, made);
  const { count, isComplete: complete } = made.ledger;
  return {
    count,
    complete,
    ...(!complete && { stoppedBy: made.coordinator.stoppedBy }),
    stats: made.coordinator.stats(),
  };
}
