import { strategiesOf } from "@grid/puzzle";
import { MisfitError, missingFor, type Result, type Strategy, scorePlan, solveAsync } from "@grid/search";
import type { Summary } from "../../messages.ts";
import { limitsOf, type Search, summarize } from "./context.ts";

const DEFAULT_SECONDS = 1;
const WARM_UP_MS = 50;
/** A search that ends within the warm-up is timed this often, and its best time counts. */
const TIMINGS = 5;

type AnyResult = Result<unknown, unknown>;

/** Runs a strategy; `undefined` if it finds on the way that it does not fit. */
async function attempt(
  search: Search,
  strategy: Strategy,
  timeLimitMs: number,
): Promise<AnyResult | undefined> {
  try {
    return await solveAsync(search.problem, { ...limitsOf(search), timeLimitMs, strategy });
  } catch (error) {
    if (error instanceof MisfitError) return undefined;
    throw error;
  }
}

/** Builds the problem's tables and lets the browser compile every strategy, so that none is charged for that. */
async function warmUp(search: Search, strategies: readonly Strategy[]): Promise<void> {
  await solveAsync(search.problem, {
    ...limitsOf(search),
    timeLimitMs: undefined,
    nodeLimit: 1,
    onProgress: (progress) => search.send({ kind: "progress", progress, points: [] }),
  });
  for (const strategy of strategies) await attempt(search, strategy, WARM_UP_MS);
}

async function time(search: Search, strategy: Strategy): Promise<AnyResult | undefined> {
  const timeLimitMs = 1000 * (search.settings.seconds ?? DEFAULT_SECONDS);
  let best = await attempt(search, strategy, timeLimitMs);
  for (let timings = 1; timings < TIMINGS; timings++) {
    if (!best || best.stoppedBy || best.stats.elapsedMs > WARM_UP_MS) break;
    const next = await attempt(search, strategy, timeLimitMs);
    if (next && !next.stoppedBy && next.stats.elapsedMs < best.stats.elapsedMs) best = next;
  }
  return best;
}

function goesNegative({ problem }: Search, result: AnyResult): boolean {
  if (!("actions" in result)) return false;
  const { steps } = scorePlan(problem, result.actions, { allowsUnlisted: true });
  return [...steps, problem.value?.(result.state) ?? 0].some((amount) => amount < 0);
}

export async function compare(search: Search): Promise<void> {
  const { puzzle, problem, signal, send } = search;
  const fitting = strategiesOf(puzzle).filter((strategy) => missingFor(problem, strategy).length === 0);
  const misfits = new Set<string>();
  const rows: Summary[] = [];
  await warmUp(search, fitting);
  for (const strategy of fitting) {
    const result = await time(search, strategy);
    if (signal.aborted) return;
    if (result) rows.push({ ...summarize(problem, result), strategy: strategy.name });
    else misfits.add(strategy.name);
    // Dijkstra's algorithm takes on trust that no step is negative.
    if (result && goesNegative(search, result)) misfits.add("dijkstra");
    send({
      kind: "comparison",
      rows: rows.filter((row) => !misfits.has(row.strategy)),
      total: fitting.filter(({ name }) => !misfits.has(name)).length,
    });
  }
}
