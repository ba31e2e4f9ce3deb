import assert from "node:assert/strict";
import {
  Cluster,
  ClusterError,
  type ClusterOptions,
  type ClusterWorker,
  JobConflictError,
  type JobNaming,
  type JobSummary,
  type ServerOptions,
  startWorker,
  type WorkerOptions,
} from "@grid/cluster";
import { proven } from "./proven.js";

const puzzle = new URL("plugin.js", import.meta.url);
const server: ServerOptions = { url: process.argv[2], onNotice: (notice: string) => notice };
const workerOptions: WorkerOptions = { ...server, puzzles: [puzzle], threads: 1, memoryLimitBytes: 2 ** 26 };
const clusterOptions: ClusterOptions = { ...server, loader: undefined };
const naming: JobNaming = { name: "ten" };

function isOver({ state }: JobSummary): boolean {
  switch (state) {
    case "running":
    case "paused":
      return false;
    case "done":
    case "failed":
    case "cancelled":
    case "unreadable":
      return true;
    default:
      return state satisfies never;
  }
}

const worker: ClusterWorker = await startWorker(workerOptions);
const cluster = await Cluster.connect(clusterOptions);
assert.equal(proven(await cluster.solve({ puzzle, input: "10" }, naming)).score, 3);
await assert.rejects(cluster.solve({ puzzle, input: "11" }, naming), JobConflictError);
const [job] = await cluster.jobs();
assert.deepEqual(
  [job.name, job.puzzle, job.score, job.piecesLeft, isOver(job)],
  ["ten", "coins", 3, 0, true],
);
assert.equal(typeof job.piecesDone, "number");
await cluster.cancel("ten");
await cluster.remove("ten");
assert.deepEqual(await cluster.jobs(), []);
assert.equal((await cluster.count({ puzzle, input: "10" })).count, 64n);
await Promise.all([cluster.close(), worker.close()]);
assert.equal(new ClusterError("away").name, "ClusterError");

console.log("ok");
