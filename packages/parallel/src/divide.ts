import {
  type CountResult,
  countAsync,
  missingFor,
  type Result,
  type Stats,
  type Strategy,
  solveAsync,
} from "@grid/search";
import {
  addStats,
  DEFAULT_MEMORY_BYTES,
  DividedSearch,
  divisionOf,
  Improver,
  prepare,
} from "@grid/search/split";
import { marginOf } from "@grid/search/toolkit";
import { Coordinator, type Transport } from "./coordinate.ts";
import type { ParallelLimits, ParallelOptions } from "./job.ts";
import { type LoadedJob, strategyOf } from "./load-job.ts";

/** Opens a way to workers. A plan that costs `target` or less should be reported at once. */
type Connect = (target: number, memoryLimitBytes: number) => Promise<Transport>;
type AnyResult = Result<unknown, unknown>;

/** A search that was divided, as far as it got. */
interface Attempt {
  readonly name: string;
  readonly search: DividedSearch;
  readonly coordinator: Coordinator;
}

/** Returns nothing if the strategy cannot be divided. */
async function attempt(
  { problem }: LoadedJob,
  strategy: Strategy | undefined,
  options: ParallelOptions,
  connect: Connect,
): Promise<Attempt | undefined> {
  const startedAt = performance.now();
  const division = divisionOf(problem, strategy);
  const name = strategy?.name ?? "count";
  if (division === undefined) {
    options.onUndivided?.(`${name} runs on one thread`);
    return undefined;
  }
  const search = new DividedSearch(problem, division, options);
  // Here its progress can be shown, and its tables are cached for the workers.
  const isPrepared = await prepare(problem, options);
  const { memoryLimitBytes = DEFAULT_MEMORY_BYTES } = options;
  const improver =
    isPrepared && division.improver && missingFor(problem, division.improver).length === 0
      ? new Improver(problem, { traits: strategy?.traits, ...division }, search, options)
      : undefined;
  const coordinator = new Coordinator(search, improver, options, startedAt);
  await coordinator.run(connect(search.target, memoryLimitBytes - (improver?.memoryLimitBytes ?? 0)));
  if (search.stoppedBy === "cycles")
    options.onUndivided?.(`${name} runs on one thread where states form cycles`);
  return { name: division.name ?? name, search, coordinator };
}

function limitsAfter<Options extends ParallelLimits>(spent: Stats, options: Options): Options {
  const left = (limit: number | undefined, used: number): number | undefined =>
    limit && Math.max(0, limit - used);
  return {
    ...options,
    timeLimitMs: left(options.timeLimitMs, spent.elapsedMs),
    nodeLimit: left(options.nodeLimit, spent.expanded),
  };
}

function inSequence(first: Stats, second: Stats): Stats {
  return { ...addStats(first, second), elapsedMs: first.elapsedMs + second.elapsedMs };
}

function gapBetween(score: number, bound: number): number {
  return score === bound ? 0 : Math.abs(score - bound) / Math.max(Math.abs(score), Math.abs(bound));
}

function resultOf({ name, search, coordinator }: Attempt): AnyResult {
  const { bound, gap, foundBy, boundBy, isProven } = search;
  const { stoppedBy } = coordinator;
  const outcome = {
    strategy: name,
    ...(bound !== undefined && { bound }),
    ...(!isProven && gap !== undefined && { gap }),
    ...(foundBy !== undefined && foundBy !== name && { foundBy }),
    ...(bound !== undefined && boundBy !== undefined && boundBy !== name && { boundBy }),
    ...(!search.isFinished && !isProven && stoppedBy && { stoppedBy }),
    stats: coordinator.stats(),
  };
  const plan = search.plan();
  if (!plan) return { status: isProven ? "infeasible" : "unknown", ...outcome };
  return { status: isProven ? "optimal" : "feasible", ...plan, ...outcome };
}

/**
 * Goes on from a divided search on this thread. It starts afresh, so that a proof has the plan of one thread,
 * and the earlier plan stands unless it is beaten or that proof is reached.
 */
async function finishAlone(
  { problem }: LoadedJob,
  strategy: Strategy,
  options: ParallelOptions,
  earlier: AnyResult,
): Promise<AnyResult> {
  const sign = problem.objective === "minimize" ? 1 : -1;
  const beatsEarlier = (score: number): boolean =>
    !("score" in earlier) ||
    sign * (earlier.score - score) >
      (Number.isInteger(score) && Number.isInteger(earlier.score) ? 0 : marginOf(0, score));
  const later = await solveAsync(problem, {
    ...limitsAfter(earlier.stats, options),
    strategy,
    onImprove: options.onImprove && ((plan) => beatsEarlier(plan.score) && options.onImprove?.(plan)),
  });
  const stats = inSequence(earlier.stats, later.stats);
  const keepsLater = later.status === "optimal" || ("score" in later && beatsEarlier(later.score));
  if (keepsLater || !("score" in earlier)) return { ...later, stats };
  const { foundBy: _foundBy, gap: _gap, ...outcome } = later;
  const { score, actions, state, foundBy = earlier.strategy } = earlier;
  return {
    ...outcome,
    status: "feasible",
    score,
    actions,
    state,
    ...(later.bound !== undefined && { gap: gapBetween(score, later.bound) }),
    ...(foundBy !== later.strategy && { foundBy }),
    stats,
  };
}

export async function solveDivided(
  job: LoadedJob,
  options: ParallelOptions,
  connect: Connect,
): Promise<AnyResult> {
  const strategy = strategyOf(job.puzzle, options);
  const made = await attempt(job, strategy, options, connect);
  if (made === undefined) return solveAsync(job.problem, { ...options, strategy });
  const result = resultOf(made);
  return made.search.stoppedBy === "cycles" ? finishAlone(job, strategy, options, result) : result;
}

export async function countDivided(
  job: LoadedJob,
  limits: ParallelLimits,
  connect: Connect,
): Promise<CountResult> {
  const { search, coordinator } = (await attempt(job, undefined, limits, connect)) as Attempt;
  const stats = coordinator.stats();
  if (search.stoppedBy === "cycles") {
    const alone = await countAsync(job.problem, limitsAfter(stats, limits));
    return { ...alone, stats: inSequence(stats, alone.stats) };
  }
  const { count, isFinished: complete } = search;
  return { count, complete, ...(!complete && { stoppedBy: coordinator.stoppedBy }), stats };
}
