import { createHash } from "node:crypto";
import type { Job, ParallelLimits, ParallelOptions, PoolOptions } from "@grid/parallel";
import {
  countDivided,
  type LoadedJob,
  loadJob,
  solveDivided,
  strategyOf,
  type Transport,
} from "@grid/parallel/internal";
import { resolveOptions } from "@grid/puzzle";
import type { CountResult, Result } from "@grid/search";
import { JobStore } from "./job-store.ts";
import { cancelJob, type JobSummary, removeJob, summarize } from "./manage-jobs.ts";
import { QueueTransport } from "./queue-transport.ts";
import { Server, type ServerOptions } from "./server.ts";
import type { Status } from "./stored.ts";

/** How to reach a cluster. */
export interface ClusterOptions extends ServerOptions, Pick<PoolOptions, "loader"> {}

/** Names a job on the server. */
export interface JobNaming {
  /** Default: made from the puzzle, input and options, so that the same request resumes the same job. */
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
    const loaded = await loadJob(this.loader, job);
    return this.follow(job, loaded, strategyOf(loaded.puzzle, options).name, options, solveDivided);
  }

  /** The same for a count. */
  async count(job: Job, limits: ParallelLimits & JobNaming = {}): Promise<CountResult> {
    return this.follow(job, await loadJob(this.loader, job), undefined, limits, countDivided);
  }

  /** Every job on the server. */
  async jobs(): Promise<JobSummary[]> {
    return Promise.all((await this.store.names()).map((name) => summarize(this.store, name)));
  }

  /** Stops a job, and keeps its finished pieces. */
  cancel(name: string): Promise<void> {
    return cancelJob(this.store, name);
  }

  /** Deletes a job and its pieces. */
  remove(name: string): Promise<void> {
    return removeJob(this.store, name);
  }

  /** Disconnects. */
  close(): Promise<void> {
    return this.store.close();
  }

  private async follow<End extends { readonly stoppedBy?: string }>(
    job: Job,
    loaded: LoadedJob,
    strategy: string | undefined,
    options: ParallelOptions & JobNaming,
    divided: (job: LoadedJob, options: ParallelOptions, connect: () => Promise<Transport>) => Promise<End>,
  ): Promise<End> {
    const { name: puzzle, version = "0", options: specs } = loaded.puzzle;
    const request = {
      puzzle,
      version: String(version),
      input: job.input,
      options: resolveOptions(specs, job.options),
      strategy,
    };
    const name =
      options.name ??
      `${puzzle}-${createHash("sha256").update(JSON.stringify(request)).digest("hex").slice(0, 10)}`;
    let transport: QueueTransport | undefined;
    let state: Status["state"] = "failed";
    const connect = async (): Promise<Transport> => {
      transport = new QueueTransport(this.store, name, await this.store.claim(name, request));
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
      const end = await divided(loaded, { ...options, signal, onImprove }, connect);
      state = end.stoppedBy ? "paused" : "done";
      return end;
    } finally {
      await transport?.close(state);
    }
  }
}
