import type { Queue } from "bullmq";
import { ClusterError, JobConflictError } from "./errors.ts";
import type { JobStore } from "./job-store.ts";

/** A submitter that has been silent this long is taken to have died. */
const SILENCE_MS = 5000;
const REMOVAL_BATCH = 200;
const LOCK_WAIT_MS = 100;
const LOCK_TRIES = 30;

/** A job on the server. */
export interface JobSummary {
  /** Its name. */
  readonly name: string;
  /** The puzzle's name; empty if the job cannot be read. */
  readonly puzzle: string;
  /** A paused job has no submitter. Any job but an unreadable one resumes when it is submitted again. */
  readonly state: "running" | "paused" | "done" | "failed" | "cancelled" | "unreadable";
  /** Pieces finished. */
  readonly piecesDone: number;
  /** Pieces queued or running. */
  readonly piecesLeft: number;
  /** The best score so far. */
  readonly score?: number;
}

function ifUnreadable(error: unknown): undefined {
  if (error instanceof ClusterError) return undefined;
  throw error;
}

export async function summarize(store: JobStore, name: string): Promise<JobSummary> {
  const spec = await store.spec(name).catch(ifUnreadable);
  if (!spec) return { name, puzzle: "", state: "unreadable", piecesDone: 0, piecesLeft: 0 };
  const {
    state = "running",
    updatedAt = Date.now(),
    piecesDone = 0,
    piecesLeft = 0,
    score,
  } = (await store.status(name).catch(ifUnreadable)) ?? {};
  const isCancelled = state !== "done" && (await store.liveness(name)) === "cancelled";
  const isSilent = state === "running" && Date.now() - updatedAt > SILENCE_MS;
  return {
    name,
    puzzle: spec.request.puzzle,
    state: isCancelled ? "cancelled" : isSilent ? "paused" : state,
    piecesDone,
    piecesLeft,
    score,
  };
}

async function demandJob(store: JobStore, name: string): Promise<void> {
  if (!(await store.names()).includes(name)) throw new JobConflictError(`there is no job called "${name}"`);
}

export async function cancelJob(store: JobStore, name: string): Promise<void> {
  await demandJob(store, name);
  await store.write(name, "cancelled", {});
}

export async function removeJob(store: JobStore, name: string): Promise<void> {
  await demandJob(store, name);
  const spec = await store.spec(name).catch(ifUnreadable);
  const pieceIds = await store.forget(name);
  if (!spec) return;
  // A running piece is locked until its worker is done with it.
  const remove = async (queue: Queue, id: string): Promise<void> => {
    for (let tries = 0; tries < LOCK_TRIES && (await queue.remove(id)) === 0; tries++) {
      await new Promise((resolve) => setTimeout(resolve, LOCK_WAIT_MS));
    }
  };
  const queues = [store.queue(spec.request), store.formerQueue(spec)].filter((queue) => queue !== undefined);
  while (pieceIds.length > 0) {
    const batch = pieceIds.splice(0, REMOVAL_BATCH);
    await Promise.all(queues.flatMap((queue) => batch.map((id) => remove(queue, id))));
  }
}
