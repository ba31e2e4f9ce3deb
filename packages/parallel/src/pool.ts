import type { CountResult, PreparationLimits, Result } from "@grid/search";
import { checkOptions, DEFAULT_MEMORY_BYTES, indexedStart, planAlong, prepare } from "@grid/search/split";
import { warnOfMisspellings } from "@grid/search/toolkit";
import { demandName, sendable } from "./check-job.ts";
import type { Journal } from "./checkpoint/journal.ts";
import { countDivided, solveDivided } from "./divide.ts";
import type {
  Checkpointing,
  Job,
  ModuleJob,
  ParallelLimits,
  ParallelOptions,
  StrategyChoice,
} from "./job.ts";
import { type LoadedJob, loadJob } from "./load-job.ts";
import type { PieceOrder } from "./messages.ts";
import { Signals } from "./signals.ts";
import { BuildCrew } from "./tables/build-crew.ts";
import { ThreadTransport } from "./thread-transport.ts";
import { Threads } from "./threads.ts";
import type { Means } from "./transport.ts";

const SIGNAL_POLL_MS = 10;

/** Options of a {@link Pool}. */
export interface PoolOptions {
  /** Default: `"auto"`, one for each core. */
  readonly threads?: number | "auto";
  /** The URL of a module that exports the members of a `Loader`. Default: plug-ins are imported. */
  readonly loader?: string | URL;
}

type AnyJob = Job | ModuleJob;

function choiceOf({ strategy, strategyOptions, weight, width }: StrategyChoice): StrategyChoice {
  demandName({ strategy });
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

  /** Shares one search among the threads. A finished search has the same plan as on one thread. */
  async solve(
    job: Job | ModuleJob,
    options: ParallelOptions & Checkpointing = {},
  ): Promise<Result<unknown, unknown>> {
    const { checkpoint: _, ...searchOptions } = options;
    return this.share(job, choiceOf(options), options, async (loaded, means) => {
      const result = await solveDivided(loaded, searchOptions, means);
      const hint = await means.journal?.flush();
      return hint ? { ...result, hints: [...(result.hints ?? []), hint] } : result;
    });
  }

  /** Divides one count among the threads. */
  async count(job: Job | ModuleJob, limits: ParallelLimits & Checkpointing = {}): Promise<CountResult> {
    const { checkpoint: _, ...searchLimits } = limits;
    return this.share(job, undefined, limits, async (loaded, means) => {
      const result = await countDivided(loaded, searchLimits, means);
      const hint = await means.journal?.flush();
      return hint ? { ...result, hints: [hint] } : result;
    });
  }

  /**
   * Solves a case whole on the next free thread, with any strategy. Call it for many cases at once to spread
   * them. Each gets its thread's share of `memoryLimitBytes`, and its time runs from when it starts.
   */
  async solveOnOneThread(
    job: Job | ModuleJob,
    options: Omit<ParallelOptions, "onProgress" | "onImprove" | "onUndivided"> = {},
  ): Promise<Result<unknown, unknown>> {
    checkOptions({ ...options, strategy: undefined });
    const signals = new Signals();
    const sent = { ...this.orderFor(job, signals), choice: choiceOf(options) };
    const { timeLimitMs, nodeLimit, stopAt, stopAtGap, startFrom, repair, signal } = options;
    const startPath =
      startFrom === undefined
        ? undefined
        : indexedStart((await loadJob(this.loader, job)).problem, startFrom, repair).path;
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
    const order = { ...sent, limits, startPath };
    const { path, ...outcome } = await this.threads.solveCase(order).finally(() => clearInterval(poll));
    const plan = path && (await this.replay(job, path, outcome.score, options));
    return { ...outcome, ...plan } as Result<unknown, unknown>;
  }

  /** Ends the threads. */
  close(): Promise<void> {
    return this.threads.close();
  }

  /** `choice` is absent for a count. */
  private async share<End>(
    job: AnyJob,
    choice: StrategyChoice | undefined,
    options: ParallelOptions & Checkpointing,
    work: (loaded: LoadedJob, means: Means) => Promise<End>,
  ): Promise<End> {
    const { threads, loader } = this;
    const crew = this.crewFor(job, options);
    const loaded = await loadJob(loader, job, crew.sharing);
    const { checkpoint } = options;
    const journal: Journal | undefined =
      checkpoint === undefined
        ? undefined
        : await (await import("./checkpoint/open.ts")).openCheckpoint(checkpoint, {
            job,
            loader,
            loaded,
            choice,
            options,
          });
    const connect: Means["connect"] = async ({ target, memoryLimitBytes, improverBytes }) => {
      await crew.dismiss();
      return new ThreadTransport(threads, {
        loader,
        job: sendable(job),
        choice,
        limits: this.limitsOfThread({ ...options, memoryLimitBytes }),
        improverBytes,
        target,
      });
    };
    try {
      return await work(loaded, { connect, threads: threads.count, journal });
    } finally {
      await journal?.close();
      await crew.dismiss();
    }
  }

  /** Most problems prepare only their bound, so `prepare` runs here only if the plan goes wrong without it. */
  private async replay(
    job: AnyJob,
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

  private crewFor(job: AnyJob, limits: ParallelLimits): BuildCrew {
    return new BuildCrew(this.threads, {
      ...this.orderFor(job, new Signals()),
      limits: this.limitsOfThread(limits),
    });
  }

  private orderFor(job: AnyJob, signals: Signals): Pick<PieceOrder, "loader" | "job" | "signals"> {
    return { loader: this.loader, job: sendable(job), signals: signals.buffer };
  }
}

/** Solves one job on threads of its own. */
export async function solveParallel(
  job: Job | ModuleJob,
  options: ParallelOptions & PoolOptions & Checkpointing = {},
): Promise<Result<unknown, unknown>> {
  const pool = new Pool(options);
  return pool.solve(job, options).finally(() => pool.close());
}
