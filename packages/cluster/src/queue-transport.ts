import { createHash } from "node:crypto";
import { type Transport, unpackError } from "@grid/parallel/internal";
import type { IndexedPlan, Piece, Report, Task } from "@grid/search/split";
import { type Queue, QueueEvents } from "bullmq";
import { ClusterError } from "./errors.ts";
import type { JobStore } from "./job-store.ts";
import { closeSoon } from "./server.ts";
import { decode, encode, failureSchema, resultSchema, type Spec, type Status, storedTask } from "./stored.ts";
import { reasonToWait } from "./waiting.ts";

const REVIEW_MS = 500;
const PIECE_OPTIONS = { attempts: 3, backoff: { type: "fixed", delay: 200 }, stackTraceLimit: 1 };

/** Starts the reason of a piece that failed for want of memory. The report follows it. */
export const OUT_OF_MEMORY = "out of memory: ";
/** Starts the reason of a piece that threw. The error follows it. */
export const THROWN = "thrown: ";
export const HOW_TO_RESUME = ". Run the same command again to resume";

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
  readonly earlierBest: IndexedPlan | undefined;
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
  private saidWaiting: string | undefined = undefined;

  constructor(store: JobStore, name: string, spec: Spec, earlierBest: IndexedPlan | undefined) {
    this.earlierBest = earlierBest;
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
    const report = new Promise<Report>((resolve, reject) => {
      this.pending.set(id, { task, isQueued: false, resolve, reject });
      void this.check(id);
    });
    return this.store.server.guard(report, HOW_TO_RESUME);
  }

  announce(best: IndexedPlan, score: number): void {
    this.score = score;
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
      const earlier = state === "unknown" ? await this.takeOver(id) : undefined;
      if (this.pending.get(id) !== pending) return;
      if (earlier !== undefined) this.settle(id, pending, earlier);
      else if (piece && state === "completed") this.settle(id, pending, piece.returnvalue);
      else if (piece && pending.isQueued) await this.settleFailure(id, pending, piece.failedReason);
      else if (piece || state === "unknown") {
        await piece?.remove();
        await this.store.addPiece(this.name, id);
        await this.queue.add(
          "piece",
          encode({ job: this.name, id: this.spec.id, task: storedTask(pending.task) }),
          {
            ...PIECE_OPTIONS,
            jobId: id,
          },
        );
      }
      pending.isQueued = true;
    } catch (error) {
      this.fail(error);
    }
  }

  /** The result of a piece that was done before its job had a source. One that was not leaves that queue. */
  private async takeOver(id: string): Promise<string | undefined> {
    const former = this.store.formerQueue(this.spec);
    if ((await former?.getJobState(id)) === "completed") return (await former?.getJob(id))?.returnvalue;
    await former?.remove(id);
    return undefined;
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
    else this.rejectAll(this.errorFrom(reason));
  }

  /** An error of a class or name of its own is passed on as it was thrown. */
  private errorFrom(reason: string): Error {
    const what = `a piece of the job "${this.name}"`;
    if (!reason.startsWith(THROWN)) return new ClusterError(`${what} keeps failing: ${reason}`);
    const cause = unpackError(
      decode(failureSchema, `the error of ${what}`, reason.slice(THROWN.length)).error,
    );
    return cause.name === "Error"
      ? new ClusterError(`${what} keeps failing: ${cause.message}`, { cause })
      : cause;
  }

  /** Events can be missed while the server is away, so every piece is also looked at from time to time. */
  private async review(): Promise<void> {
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
    const { server } = this.store;
    const reason = this.pending.size > 0 ? await reasonToWait(server, this.spec.request) : undefined;
    if (reason !== undefined && reason !== this.saidWaiting) server.onNotice(reason);
    this.saidWaiting = reason;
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
    this.rejectAll(error instanceof ClusterError ? error : this.store.server.failure("an error from", error));
  }

  private rejectAll(error: Error): void {
    for (const { reject } of this.pending.values()) reject(error);
  }
}
