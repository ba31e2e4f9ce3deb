import type { Job, ParallelLimits, ParallelOptions, PoolOptions } from "@grid/parallel";
import {
  countDivided,
  isModuleJob,
  type LoadedJob,
  loaderAt,
  loadJob,
  sendable,
  solveDivided,
  sourceOf,
  strategyOf,
  type Transport,
} from "@grid/parallel/internal";
import { resolveOptions } from "@grid/puzzle";
import type { CountResult, Result } from "@grid/search";
import { indexedStart } from "@grid/search/split";
import { JobStore } from "./job-store.ts";
import { cancelJob, type JobSummary, removeJob, summarize } from "./manage-jobs.ts";
import { HOW_TO_RESUME, QueueTransport } from "./queue-transport.ts";
import { Server, type ServerOptions } from "./server.ts";
import type { Spec, Status } from "./stored.ts";

/** How to reach a cluster. */
export interface ClusterOptions extends ServerOptions, Pick<PoolOptions, "loader"> {}

/** Names a job on the server. */
export interface JobNaming {
  /** Default: made from the puzzle, its source, the input and options, so that the same request resumes the same job. */
  readonly name?: string;
}

/** A submitter's connection to a cluster. `memoryLimitBytes` is each worker's own to set. */
export class Cluster {
  private readonly store: JobStore;
  private readonly loader: string | undefined;

  private constructor(store: JobStore, loader: string | undefined) {
    this.store = store;
    this.loader = loader;
  }

  /** Throws a `ClusterError` within seconds if the server cannot be reached. */
  static async connect(options: ClusterOptions): Promise<Cluster> {
    return new Cluster(new JobStore(await Server.connect(options)), options.loader?.toString());
  }

  /** Submits or resumes a search, and follows it. If the job is cancelled, it ends as if by `signal`. */
  async solve(job: Job, options: ParallelOptions & JobNaming = {}): Promise<Result<unknown, unknown>> {
    const loaded = await this.load(job);
    return this.follow(job, loaded, strategyOf(loaded.puzzle, options).name, options, solveDivided);
  }

  /** The same for a count. */
  async count(job: Job, limits: ParallelLimits & JobNaming = {}): Promise<CountResult> {
    return this.follow(job, await this.load(job), undefined, limits, countDivided);
  }

  /** Every job on the server. */
  async jobs(): Promise<JobSummary[]> {
    const { store } = this;
    return store.server.guard(
      store.names().then((names) => Promise.all(names.map((name) => summarize(store, name)))),
    );
  }

  /** Stops a job, and keeps its finished pieces. */
  cancel(name: string): Promise<void> {
    return this.store.server.guard(cancelJob(this.store, name));
  }

  /** Deletes a job and its pieces. */
  remove(name: string): Promise<void> {
    return this.store.server.guard(removeJob(this.store, name));
  }

  /** Disconnects. */
  close(): Promise<void> {
    return this.store.close();
  }

  private load(job: Job): Promise<LoadedJob> {
    if (isModuleJob(sendable(job)))
      throw new TypeError(
        "expected a job with a puzzle, since workers load no code that a job names; found a module",
      );
    return loadJob(this.loader, job);
  }

  private async claim(given: string | undefined, request: Spec["request"]): Promise<[string, Spec]> {
    const { store } = this;
    await store.server.demandFitForQueues();
    const name = given ?? (await store.defaultName(request));
    const spec = await store.claim(name, request);
    if (spec.isAdopted) {
      store.server.onNotice(
        `the job "${name}" was begun with no record of its plug-in's source, so its result holds only if ` +
          `${request.puzzle} has not changed since. If it has, remove the job with grid jobs --remove, and run again`,
      );
    }
    return [name, spec];
  }

  private async follow<End extends { readonly stoppedBy?: string }>(
    job: Job,
    loaded: LoadedJob,
    strategy: string | undefined,
    options: ParallelOptions & JobNaming,
    divided: (
      job: LoadedJob,
      options: ParallelOptions,
      means: { connect(): Promise<Transport> },
    ) => Promise<End>,
  ): Promise<End> {
    const { name: puzzle, version = "0", options: specs } = loaded.puzzle;
    // Sorted, since the request names the job.
    const strategyOptions = Object.entries(options.strategyOptions ?? {}).sort(([a], [b]) =>
      a < b ? -1 : 1,
    );
    const request = {
      puzzle,
      version: String(version),
      input: job.input,
      options: resolveOptions(specs, job.options),
      strategy,
      strategyOptions: strategyOptions.length > 0 ? Object.fromEntries(strategyOptions) : undefined,
      source: (await sourceOf(await loaderAt(this.loader), String(job.puzzle)))?.digest,
      start:
        options.startFrom === undefined
          ? undefined
          : [...indexedStart(loaded.problem, options.startFrom, options.repair).path],
    };
    let transport: QueueTransport | undefined;
    let state: Status["state"] = "failed";
    const connect = async (): Promise<Transport> => {
      const [name, spec] = await this.store.server.guard(this.claim(options.name, request), HOW_TO_RESUME);
      const best = await this.store.server.guard(this.store.best(name, spec.id), HOW_TO_RESUME);
      transport = new QueueTransport(this.store, name, spec, best);
      return transport;
    };
    const signal = {
      get aborted(): boolean {
        return options.signal?.aborted === true || transport?.isCancelled === true;
      },
    };
    const onImprove: ParallelOptions["onImprove"] = (plan) => {
      if (transport) transport.score = plan.score;
      options.onImprove?.(plan);
    };
    try {
      const end = await divided(loaded, { ...options, signal, onImprove }, { connect });
      state = end.stoppedBy ? "paused" : "done";
      return end;
    } finally {
      await transport?.close(state);
    }
  }
}
