import { type Problem, type Result, type Stats, type Strategy, solveAsync } from "@grid/search";
import {
  actionsAlong,
  addStats,
  DEFAULT_MEMORY_BYTES,
  type IndexedPlan,
  SPARE_MEMORY,
  Standings,
} from "@grid/search/split";
import type { ParallelLimits, ParallelOptions } from "./job.ts";
import { SpareThreads } from "./spare-threads.ts";
import { type Means, usesSpareThreads } from "./transport.ts";

type AnyResult = Result<unknown, unknown>;

/** What a divided search had reached when it could not go on. */
interface Earlier {
  readonly plan: IndexedPlan | undefined;
  readonly result: AnyResult;
}

const STARTS_AGAIN = "The checkpoint keeps this search's best plan and bound, but its proof starts again";

export function limitsAfter<Options extends ParallelLimits>(spent: Stats, options: Options): Options {
  const left = (limit: number | undefined, used: number): number | undefined =>
    limit && Math.max(0, limit - used);
  return {
    ...options,
    timeLimitMs: left(options.timeLimitMs, spent.elapsedMs),
    nodeLimit: left(options.nodeLimit, spent.expanded),
  };
}

export function inSequence(first: Stats, second: Stats): Stats {
  return { ...addStats(first, second), elapsedMs: first.elapsedMs + second.elapsedMs };
}

/** The same strategy, which says when it starts: that is, once the problem is prepared. */
function announcing(strategy: Strategy, onStart: () => void): Strategy {
  const search: Strategy["search"] = (space, run) => {
    onStart();
    return strategy.search(space, run);
  };
  const { name, traits } = strategy;
  return { name, traits, missing: strategy.missing?.bind(strategy), search };
}

/**
 * Runs a search on this thread just as `solve` would, so that its proof has the plan of one thread. Plans from an
 * earlier search and from spare threads stand beside it, and count if it ends with no proof and nothing better.
 */
export async function solveUndivided(
  problem: Problem<unknown, unknown>,
  strategy: Strategy,
  given: ParallelOptions,
  { connect, threads = 1, journal }: Means,
  earlier: Earlier | undefined,
): Promise<AnyResult> {
  const options = earlier ? limitsAfter(earlier.result.stats, given) : given;
  const { plan: saved, lowerBound } = journal?.record ?? {};
  const standings = new Standings(problem, options);
  if (earlier?.plan) standings.recall(earlier.plan, earlier.result.foundBy ?? earlier.result.strategy);
  if (saved) standings.recall(saved, "start");
  standings.prove(lowerBound ?? -Infinity);
  const isSettled = journal !== undefined && standings.isProven;
  journal?.follow(() => ({ plan: standings.best(), lowerBound: standings.lowerBound }));

  const improverName = strategy.improver?.name ?? strategy.name;
  const spare = new SpareThreads({
    best: () => standings.start(),
    take: (plan) => standings.suggest(plan, improverName),
  });
  const { memoryLimitBytes = DEFAULT_MEMORY_BYTES, signal } = options;
  const spareBytes = usesSpareThreads(strategy, options, threads) ? SPARE_MEMORY * memoryLimitBytes : 0;
  const terms = { target: standings.target, memoryLimitBytes, improverBytes: spareBytes / (threads - 1) };
  const mayStop = signal !== undefined || spareBytes > 0 || isSettled;
  const own = await solveAsync(problem, {
    ...options,
    ...(saved && !earlier && { startFrom: actionsAlong(problem, saved.path) }),
    strategy:
      spareBytes > 0
        ? announcing(strategy, () =>
            spare.start(threads - 1, options.timeLimitMs ?? Infinity, () => connect(terms)),
          )
        : strategy,
    memoryLimitBytes: memoryLimitBytes - spareBytes,
    signal: !mayStop
      ? undefined
      : {
          get aborted(): boolean {
            return isSettled || signal?.aborted || spare.hasFailed || standings.isAtTarget;
          },
        },
    onImprove: (plan) => standings.offer(plan),
    onProgress: (progress) => {
      const merged = standings.withProgress(progress);
      options.onProgress?.(merged);
    },
  }).finally(() => spare.stop());

  const result = standings.withResult(own);
  const stats = { ...addStats(own.stats, spare.stats), elapsedMs: own.stats.elapsedMs };
  const startsAgain = journal !== undefined && !standings.isProven;
  return {
    ...result,
    ...(startsAgain && { hints: [...(result.hints ?? []), STARTS_AGAIN] }),
    stats: earlier ? inSequence(earlier.result.stats, stats) : stats,
  };
}
