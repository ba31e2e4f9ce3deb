// The entry of each thread.
import { configured } from "@grid/puzzle";
import { MisfitError, type Strategy, solve } from "@grid/search";
import {
  actionsAlong,
  divisionOf,
  type Improvement,
  NO_WORK,
  PieceSearch,
  pathOf,
  prepare,
  type Report,
  SpareImprover,
} from "@grid/search/split";
import { Piscina } from "piscina";
import { isModuleJob } from "./check-job.ts";
import { loadJob, strategyOf } from "./load-job.ts";
import {
  type CaseOrder,
  type CaseReport,
  type ImproveOrder,
  type PieceOrder,
  type PinOrder,
  type PrepareOrder,
  type Reply,
  reply,
} from "./messages.ts";
import { Signals } from "./signals.ts";
import { pinSource } from "./source/pinned-source.ts";
import { sharingThrough } from "./tables/sharing.ts";
import { parentStore } from "./tables/store-messages.ts";

/** A piece runs this long even if another thread is idle, so that handing over does not outweigh searching. */
const SHORTEST_PIECE_MS = 2;

const sharing = sharingThrough(parentStore, Piscina.workerData.threads);

let current: { readonly searchId: string; readonly search: PieceSearch } | undefined;

let improving: { readonly searchId: string; readonly improver: SpareImprover } | undefined;

/** Returns nothing if the search was stopped during set-up. */
async function open(
  { loader, job, files, choice, limits, improverBytes = 0 }: PieceOrder,
  signals: Signals,
): Promise<PieceSearch | undefined> {
  if (files && !isModuleJob(job)) await pinSource(loader, String(job.puzzle), files);
  const { puzzle, problem } = await loadJob(loader, job, sharing);
  if (!(await prepare(problem, { ...limits, signal: signals }))) return undefined;
  const division = divisionOf(problem, choice && strategyOf(puzzle, choice));
  if (division === undefined) throw new MisfitError(`${choice?.strategy} cannot be divided on this worker`);
  return new PieceSearch(division, { ...limits, memoryLimitBytes: limits.memoryLimitBytes - improverBytes });
}

async function openImprover(
  { loader, job, choice = {}, limits, improverBytes = 0, seed }: ImproveOrder,
  signals: Signals,
): Promise<SpareImprover | undefined> {
  const { puzzle, problem } = await loadJob(loader, job, sharing);
  if (!(await prepare(problem, { ...limits, signal: signals }))) return undefined;
  const strategy = configured(strategyOf(puzzle, choice).improver as Strategy, { seed });
  return new SpareImprover(problem, strategy, { ...limits, memoryLimitBytes: improverBytes });
}

export function improvePlan(order: ImproveOrder): Promise<Reply<Improvement>> {
  return reply(async () => {
    const { searchId, start, budgetMs, target } = order;
    const signals = new Signals(order.signals);
    const improver =
      improving?.searchId === searchId ? improving.improver : await openImprover(order, signals);
    improving = undefined;
    if (!improver) return { stats: NO_WORK, isDone: true };
    const endsAt = performance.now() + budgetMs;
    const found = improver.run(
      start,
      (cost) => cost <= target || signals.aborted || performance.now() >= endsAt,
    );
    improving = { searchId, improver };
    return found;
  });
}

export function pinSources({ loader, plugins, awaited }: PinOrder): Promise<Reply<void>> {
  return reply(async () => {
    // A barrier, so that no thread takes two of these orders and leaves another with none.
    Atomics.sub(awaited, 0, 1);
    Atomics.notify(awaited, 0);
    for (let left = Atomics.load(awaited, 0); left > 0; left = Atomics.load(awaited, 0))
      Atomics.wait(awaited, 0, left);
    for (const { name, files } of plugins) await pinSource(loader, name, files);
  });
}

export function prepareCase({ loader, job, limits, signals }: PrepareOrder): Promise<Reply<void>> {
  return reply(async () => {
    const { problem } = await loadJob(loader, job, sharing);
    await prepare(problem, { ...limits, signal: new Signals(signals) });
  });
}

export function searchPiece(order: PieceOrder): Promise<Reply<Report>> {
  return reply(async () => {
    const { searchId, task, incumbent, budgetMs, target } = order;
    const signals = new Signals(order.signals);
    const search = current?.searchId === searchId ? current.search : await open(order, signals);
    // Tables are kept only past a piece that ended well.
    current = undefined;
    if (!search)
      return { rest: [task.piece], lowerBound: -Infinity, nextLimit: Infinity, count: 0n, stats: NO_WORK };

    const startedAt = performance.now();
    const report = search.run(task, {
      incumbent,
      share: (cost) => signals.share(cost),
      shouldReturn: () => performance.now() - startedAt >= (signals.isAnyIdle ? SHORTEST_PIECE_MS : budgetMs),
      mustReturn: (found) => found <= target || signals.aborted,
    });
    if (!report.stoppedBy) current = { searchId, search };
    return report;
  });
}

export function solveCase({
  loader,
  job,
  choice,
  limits,
  startPath,
  signals,
}: CaseOrder): Promise<Reply<CaseReport>> {
  return reply(async () => {
    [current, improving] = [undefined, undefined];
    const { puzzle, problem } = await loadJob(loader, job, sharing);
    const result = solve(problem, {
      ...limits,
      strategy: strategyOf(puzzle, choice),
      startFrom: startPath && actionsAlong(problem, startPath),
      signal: new Signals(signals),
    });
    if (!("actions" in result)) return { ...result, path: undefined };
    const { state: _state, actions, ...outcome } = result;
    return { ...outcome, path: pathOf(problem, actions) };
  });
}
