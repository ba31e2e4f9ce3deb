import { type CountResult, countAsync, missingFor, type Result, type Strategy } from "@grid/search";
import {
  DEFAULT_MEMORY_BYTES,
  DividedSearch,
  divisionOf,
  Improver,
  prepare,
  SPARE_MEMORY,
} from "@grid/search/split";
import { Coordinator } from "./coordinate.ts";
import type { ParallelLimits, ParallelOptions } from "./job.ts";
import { type LoadedJob, strategyOf } from "./load-job.ts";
import { type Means, usesSpareThreads } from "./transport.ts";
import { inSequence, limitsAfter, solveUndivided } from "./undivided.ts";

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
  { connect, threads = 1, journal }: Means,
): Promise<Attempt | undefined> {
  const startedAt = performance.now();
  const division = divisionOf(problem, strategy);
  if (division === undefined) return undefined;
  const name = division.name ?? strategy?.name ?? "count";
  const search = new DividedSearch(problem, division, options);
  const { plan, pieces } = journal?.record ?? {};
  if (pieces?.strategy === name) search.restore(pieces);
  if (plan) search.suggestPath(plan);
  journal?.follow(() => ({ plan: search.bestByTruePath, pieces: { ...search.snapshot(), strategy: name } }));
  // Here its progress can be shown, and its tables are cached for the workers.
  const isPrepared = await prepare(problem, options);
  const improver =
    isPrepared &&
    !search.isFinished &&
    division.improver &&
    missingFor(problem, division.improver).length === 0
      ? new Improver(problem, { traits: strategy?.traits, ...division }, search, options)
      : undefined;
  const memoryLimitBytes =
    (options.memoryLimitBytes ?? DEFAULT_MEMORY_BYTES) - (improver?.memoryLimitBytes ?? 0);
  // With only a target, the workers' proof is not known to be far off.
  const isHelped =
    improver && options.timeLimitMs !== undefined && usesSpareThreads(strategy, options, threads);
  const improverBytes = isHelped ? (SPARE_MEMORY * memoryLimitBytes) / threads : undefined;
  const coordinator = new Coordinator(search, improver, options, startedAt);
  await coordinator.run(connect({ target: search.target, memoryLimitBytes, improverBytes }));
  return { name, search, coordinator };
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

export async function solveDivided(
  job: LoadedJob,
  options: ParallelOptions,
  means: Means,
): Promise<AnyResult> {
  const strategy = strategyOf(job.puzzle, options);
  const made = await attempt(job, strategy, options, means);
  if (made && made.search.stoppedBy !== "cycles") return resultOf(made);
  const reason = `${strategy.name} runs on one thread${made ? " where states form cycles" : ""}`;
  options.onUndivided?.(reason);
  const earlier = made && { plan: made.search.bestByTruePath, result: resultOf(made) };
  const result = await solveUndivided(job.problem, strategy, options, means, earlier);
  return means.threads === 1 ? result : { ...result, hints: [...(result.hints ?? []), reason] };
}

export async function countDivided(
  job: LoadedJob,
  limits: ParallelLimits,
  means: Means,
): Promise<CountResult> {
  const { search, coordinator } = (await attempt(job, undefined, limits, means)) as Attempt;
  const stats = coordinator.stats();
  if (search.stoppedBy === "cycles") {
    const reason = "count runs on one thread where states form cycles";
    limits.onUndivided?.(reason);
    const alone = await countAsync(job.problem, limitsAfter(stats, limits));
    const hints = [reason, ...(means.journal && !alone.complete ? ["Such a count keeps no checkpoint"] : [])];
    return { ...alone, stats: inSequence(stats, alone.stats), hints };
  }
  const { count, isFinished: complete } = search;
  return { count, complete, ...(!complete && { stoppedBy: coordinator.stoppedBy }), stats };
}
