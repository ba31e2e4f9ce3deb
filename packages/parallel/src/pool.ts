import { randomUUID } from "node:crypto";
import type { CountResult, PreparationLimits, Result } from "@grid/search";
import { checkOptions, DEFAULT_MEMORY_BYTES, indexedStart, planAlong, prepare } from "@grid/search/split";
import { warnOfMisspellings } from "@grid/search/toolkit";
import type { Transport } from "./coordinate.ts";
import { countDivided, solveDivided } from "./divide.ts";
import type { Job, ParallelLimits, ParallelOptions, StrategyChoice } from "./job.ts";
import { loadJob } from "./load-job.ts";
import type { PieceOrder } from "./messages.ts";
import { Signals } from "./signals.ts";
import { BuildCrew } from "./tables/build-crew.ts";
import { Threads } from "./threads.ts";

const PIECE_MS = 50;
const SIGNAL_POLL_MS = 10;

/** Options of a {@link Pool}. */
export interface PoolOptions {
  /** Default: `"auto"`, one for each core. */
  readonly threads?: number | "auto";
  /** The URL of a module that exports the members of a `Loader`. Default: plug-ins are imported. */
  readonly loader?: string | URL;
}

function choiceOf({ strategy, strategyOptions, weight, width }: StrategyChoice): StrategyChoice {
  return { strategy, strategyOptions, weight, width };
}

/** Worker threads that can serve one search after another. */
export class Pool {
  private readonly threads: Threads;
  private readonly loader: string | undefined;

  constructor(options: PoolOptions = {}) {
    warnOfMisspellings(options, "option", {
      threads: ["workers", "numThreads", "threadCount", "concurrency"],
    });
    const { threads = "auto", loader } = options;
    this.threads = new Threads(threads);
    this.loader = loader?.toString();
  }

  /** Divides one search among the threads. A proven result has the same plan as on one thread. */
  async solve(job: Job, options: ParallelOptions = {}): Promise<Result<unknown, unknown>> {
    const crew = this.crewFor(job, options);
    const loaded = await loadJob(this.loader, job, crew.sharing);
    return solveDivided(loaded, options, async (target, memoryLimitBytes) => {
      await crew.dismiss();
      return this.transport(job, choiceOf(options), { ...options, memoryLimitBytes }, target);
    }).finally(() => crew.dismiss());
  }

  /** Divides one count among the threads. */
  async count(job: Job, limits: ParallelLimits = {}): Promise<CountResult> {
    const crew = this.crewFor(job, limits);
    return countDivided(await loadJob(this.loader, job, crew.sharing), limits, async () => {
      await crew.dismiss();
      return this.transport(job, undefined, limits, -Infinity);
    }).finally(() => crew.dismiss());
  }

  /**
   * Solves a case whole on the next free thread, with any strategy. Call it for many cases at once to spread
   * them. Each gets its thread's share of `memoryLimitBytes`, and its time runs from when it starts.
   */
  async solveOnOneThread(
    job: Job,
    options: Omit<ParallelOptions, "onProgress" | "onImprove" | "onUndivided"> = {},
  ): Promise<Result<unknown, unknown>> {
    checkOptions({ ...options, strategy: undefined });
    const { timeLimitMs, nodeLimit, stopAt, stopAtGap, startFrom, repair, signal } = options;
    const startPath =
      startFrom === undefined
        ? undefined
        : indexedStart((await loadJob(this.loader, job)).problem, startFrom, repair).path;
    const signals = new Signals();
    const relay = (): void => {
      if (signal?.aborted) signals.abort();
    };
    const poll = signal && setInterval(relay, SIGNAL_POLL_MS);
    relay();
    const limits = {
      timeLimitMs,
      nodeLimit,
      stopAt,
      stopAtGap,
      repair,
      memoryLimitBytes: this.memoryShare(options),
    };
    const order = { ...this.orderFor(job, signals), choice: choiceOf(options), limits, startPath };
    const { path, ...outcome } = await this.threads.solveCase(order).finally(() => clearInterval(poll));
    const plan = path && (await this.replay(job, path, outcome.score, options));
    return { ...outcome, ...plan } as Result<unknown, unknown>;
  }

  /** Ends the threads. */
  close(): Promise<void> {
    return this.threads.close();
  }

  /** Most problems prepare only their bound, so `prepare` runs here only if the plan goes wrong without it. */
  private async replay(
    job: Job,
    path: readonly number[],
    score: number | undefined,
    { memoryLimitBytes }: ParallelLimits,
  ): Promise<ReturnType<typeof planAlong>> {
    const { problem } = await loadJob(this.loader, job);
    try {
      const plan = planAlong(problem, path);
      if (plan.score === score || !problem.prepare) return plan;
    } catch (error) {
      if (!problem.prepare) throw error;
    }
    const crew = this.crewFor(job, { memoryLimitBytes });
    const fresh = (await loadJob(this.loader, job, crew.sharing)).problem;
    await prepare(fresh, { memoryLimitBytes }).finally(() => crew.dismiss());
    return planAlong(fresh, path);
  }

  private memoryShare({ memoryLimitBytes = DEFAULT_MEMORY_BYTES }: ParallelLimits): number {
    return memoryLimitBytes / this.threads.count;
  }

  private limitsOfThread(limits: ParallelLimits): PreparationLimits {
    return { memoryLimitBytes: this.memoryShare(limits), timeLimitMs: limits.timeLimitMs ?? Infinity };
  }

  private crewFor(job: Job, limits: ParallelLimits): BuildCrew {
    return new BuildCrew(this.threads, {
      ...this.orderFor(job, new Signals()),
      limits: this.limitsOfThread(limits),
    });
  }

  private orderFor(job: Job, signals: Signals): Pick<PieceOrder, "loader" | "job" | "signals"> {
    return {
      loader: this.loader,
      job: { puzzle: String(job.puzzle), input: job.input, options: job.options },
      signals: signals.buffer,
    };
  }

  private transport(
    job: Job,
    choice: StrategyChoice | undefined,
    limits: ParallelLimits,
    target: number,
  ): Transport {
    const signals = new Signals();
    const order = {
      ...this.orderFor(job, signals),
      searchId: randomUUID(),
      choice,
      limits: this.limitsOfThread(limits),
      target,
      budgetMs: PIECE_MS,
    };
    return {
      slots: this.threads.count,
      sharers: this.threads.count,
      run: (task, incumbent) => this.threads.searchPiece({ ...order, task, incumbent }),
      signalIdle: (isIdle) => signals.setIdle(isIdle),
      announce: ({ cost }) => void signals.share(cost),
      stop() {
        signals.abort();
        return true;
      },
    };
  }
}

/** Solves one job on threads of its own. */
export async function solveParallel(
  job: Job,
  options: ParallelOptions & PoolOptions = {},
): Promise<Result<unknown, unknown>> {
  const pool = new Pool(options);
  return pool.solve(job, options).finally(() => pool.close());
}
