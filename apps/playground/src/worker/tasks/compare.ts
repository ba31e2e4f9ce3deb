import { strategiesOf } from "@grid/puzzle";
import { MisfitError, type Result, type Strategy, solveAsync } from "@grid/search";
import type { NamedResult } from "@grid/testkit";
import type { Summary } from "../../messages.ts";
import { limitsOf, type Search, summarize } from "./context.ts";

const DEFAULT_SECONDS = 1;
const WARM_UP_MS = 50;
/** A search that ends within the warm-up is timed this often, and its best time counts. */
const TIMINGS = 5;

type AnyResult = Result<unknown, unknown>;

function attempt(search: Search, strategy: Strategy, timeLimitMs: number): Promise<AnyResult> {
  return solveAsync(search.problem, { ...limitsOf(search), timeLimitMs, strategy });
}

/** Builds the problem's tables and lets the browser compile every strategy, so that none is charged for that. */
async function warmUp(search: Search, strategies: readonly Strategy[]): Promise<void> {
  await solveAsync(search.problem, {
    ...limitsOf(search),
    timeLimitMs: undefined,
    nodeLimit: 1,
    onProgress: (progress) => search.send({ kind: "progress", progress, points: [] }),
  });
  for (const strategy of strategies) {
    try {
      await attempt(search, strategy, WARM_UP_MS);
    } catch (error) {
      if (!(error instanceof MisfitError)) throw error;
    }
  }
}

async function time(search: Search, strategy: Strategy): Promise<AnyResult> {
  const timeLimitMs = 1000 * (search.settings.seconds ?? DEFAULT_SECONDS);
  let best = await attempt(search, strategy, timeLimitMs);
  for (let timings = 1; timings < TIMINGS; timings++) {
    if (best.stoppedBy || best.stats.elapsedMs > WARM_UP_MS) break;
    const next = await attempt(search, strategy, timeLimitMs);
    if (!next.stoppedBy && next.stats.elapsedMs < best.stats.elapsedMs) best = next;
  }
  return best;
}

export async function compare(search: Search): Promise<void> {
  const { puzzle, problem, signal, send } = search;
  // On demand, which keeps the testkit out of the first page.
  const { compareStrategies } = await import("@grid/testkit");
  const strategies = strategiesOf(puzzle);
  const rowOf = (result: NamedResult): Summary => ({ ...summarize(problem, result), strategy: result.name });
  await warmUp(search, strategies);
  const comparisons = compareStrategies(problem, strategies, (strategy) => time(search, strategy));
  for await (const { results, waiting, conflict } of comparisons) {
    if (signal.aborted) return;
    const rows = results.map(rowOf);
    send({ kind: "comparison", rows, total: rows.length + waiting, conflict: conflict?.map(rowOf) });
  }
}
