import { createHash } from "node:crypto";
import type { Transport } from "@grid/parallel/internal";
import type { Incumbent, Piece, Report, Task } from "@grid/search/internal";
import { type Queue, QueueEvents } from "bullmq";
import { ClusterError } from "./errors.ts";
import type { JobStore } from "./job-store.ts";
import { closeSoon } from "./server.ts";
import { decode, encode, resultSchema, type Spec, type Status } from "./stored.ts";

const REVIEW_MS = 500;
const LONGEST_OUTAGE_MS = 60_000;
const PIECE_OPTIONS = { attempts: 3, backoff: { type: "fixed", delay: 200 }, stackTraceLimit: 1 };

/** Starts the reason of a piece that failed for want of memory. The report follows it. */
export const OUT_OF_MEMORY = "out of memory: ";

interface Pending {
  readonly task: Task;
  /** Whether this run has queued it. Until then, a failure is one of an earlier run. */
  isQueued: boolean;
  resolve(report: Report): void;
  reject(error: unknown): void;
}

/**
 * Sends pieces through a BullMQ queue. A piece's id follows from its content and its parent's id, so a
 * resumed job asks for the same ids again, and finds the finished ones done.
 */
export class QueueTransport implements Transport {
  readonly slots: number = Infinity;
  readonly sharers = 1;
  isCancelled = false;
  /** The best score, for the job's status. */
  score: number | undefined = undefined;
  private readonly store: JobStore;
  private readonly name: string;
  private readonly spec: Spec;
  private readonly queue: Queue<string, string>;
  private readonly events: QueueEvents;
  private readonly pending = new Map<string, Pending>();
  private readonly parents = new WeakMap<Piece, string>();
  private readonly timer: NodeJS.Timeout;
  private piecesDone = 0;
  private isReviewing = false;
  private hasSaidWaiting = false;

  constructor(store: JobStore, name: string, spec: Spec) {
    this.store = store;
    this.name = name;
    this.spec = spec;
    this.queue = store.queue(spec.request);
    this.events = new QueueEvents(this.queue.name, { connection: store.server.redis });
    this.events.on("completed", ({ jobId }) => this.check(jobId));
    this.events.on("failed", ({ jobId }) => this.check(jobId));
    this.events.on("error", () => undefined);
    this.timer = setInterval(() => this.review(), REVIEW_MS);
  }

  run(task: Task): Promise<Report> {
    const identity = encode({
      job: this.spec.id,
      parent: this.parents.get(task.piece),
      piece: task.piece,
      limit: task.round?.limit,
    });
    const id = `piece-${createHash("sha256").update(identity).digest("hex").slice(0, 32)}`;
    return new Promise((resolve, reject) => {
      this.pending.set(id, { task, isQueued: false, resolve, reject });
      void this.check(id);
    });
  }

  announce(best: Incumbent): void {
    this.store
      .write(this.name, "best", { id: this.spec.id, best })
      .catch((error: unknown) => this.fail(error));
  }

  /** Queued pieces stay, for the next run to find done. */
  stop(): boolean {
    clearInterval(this.timer);
    return false;
  }

  async close(state: Status["state"]): Promise<void> {
    this.stop();
    const lastWord = this.writeStatus(state);
    this.pending.clear();
    await closeSoon([{ close: () => lastWord }, this.events]);
  }

  /** Brings one piece a step further: queues it if it is missing, and settles it if it has ended. */
  private async check(id: string): Promise<void> {
    const pending = this.pending.get(id);
    if (!pending) return;
    try {
      const state = await this.queue.getJobState(id);
      const piece = state === "completed" || state === "failed" ? await this.queue.getJob(id) : undefined;
      if (this.pending.get(id) !== pending) return;
      if (piece && state === "completed") this.settle(id, pending, piece.returnvalue);
      else if (piece && pending.isQueued) await this.settleFailure(id, pending, piece.failedReason);
      else if (piece || state === "unknown") {
        await piece?.remove();
        await this.store.addPiece(this.name, id);
        await this.queue.add("piece", encode({ job: this.name, id: this.spec.id, task: pending.task }), {
          ...PIECE_OPTIONS,
          jobId: id,
        });
      }
      pending.isQueued = true;
    } catch (error) {
      this.fail(error);
    }
  }

  private settle(id: string, pending: Pending, stored: unknown): void {
    const { report } = decode(resultSchema, `a finished piece of "${this.name}"`, stored);
    for (const piece of report.rest) this.parents.set(piece, id);
    this.pending.delete(id);
    this.piecesDone++;
    pending.resolve(report);
  }

  private async settleFailure(id: string, pending: Pending, reason = "no reason is stored"): Promise<void> {
    if (reason.startsWith(OUT_OF_MEMORY)) this.settle(id, pending, reason.slice(OUT_OF_MEMORY.length));
    else if ((await this.store.liveness(this.name)) !== "live") this.isCancelled = true;
    else throw new ClusterError(`a piece of the job "${this.name}" keeps failing: ${reason}`);
  }

  /** Events can be missed while the server is away, so every piece is also looked at from time to time. */
  private async review(): Promise<void> {
    const { server } = this.store;
    if (performance.now() - (server.lostAt ?? Infinity) > LONGEST_OUTAGE_MS) {
      this.fail(
        new ClusterError(`${server.label} has been away for a minute. Run the same command again to resume`),
      );
    }
    if (this.isReviewing) return;
    this.isReviewing = true;
    try {
      const liveness = await this.store.liveness(this.name);
      if (liveness === "gone")
        throw new ClusterError(`the job "${this.name}" is gone: it was removed, or the server lost its data`);
      this.isCancelled ||= liveness === "cancelled";
      await Promise.all([...this.pending.keys()].map((id) => this.check(id)));
      if (this.pending.size > 0) await this.writeStatus("running");
      await this.mentionWaiting();
    } catch (error) {
      this.fail(error);
    }
    this.isReviewing = false;
  }

  private async mentionWaiting(): Promise<void> {
    // Some hosted servers refuse to list their clients.
    const isWaiting = this.pending.size > 0 && (await this.queue.getWorkersCount().catch(() => 1)) === 0;
    const { puzzle, version } = this.spec.request;
    if (isWaiting && !this.hasSaidWaiting)
      this.store.server.onNotice(`waiting for a worker that has ${puzzle}, version ${version}`);
    this.hasSaidWaiting = isWaiting;
  }

  private writeStatus(state: Status["state"]): Promise<void> {
    const { piecesDone, score } = this;
    return this.store.write(this.name, "status", {
      state,
      updatedAt: Date.now(),
      piecesDone,
      piecesLeft: this.pending.size,
      score,
    });
  }

  private fail(error: unknown): void {
    // A server that is starting up answers with this until its data is loaded. The next review tries again.
    if (error instanceof Error && error.message.startsWith("LOADING")) return;
    const failure = error instanceof ClusterError ? error : this.store.server.failure("an error from", error);
    for (const { reject } of this.pending.values()) reject(failure);
  }
}
