import assert from "node:assert/strict";
import { Cluster, JobConflictError, type ServerOptions, startWorker } from "@grid/cluster";
import { proven } from "./proven.js";

const server: ServerOptions = { url: process.argv[2], patienceMs: 100_000, onNotice: () => undefined };
const loader = new URL("loader.js", import.meta.url);
const worker = await startWorker({ ...server, loader, puzzles: ["any name"], threads: 1 });
const cluster = await Cluster.connect({ ...server, loader });

const job = { puzzle: "any name", input: "10" };
const options = { name: "ten", strategy: "greedy", strategyOptions: { widest: 3 }, startFrom: [4, 3, 3] };
const { actions, foundBy } = proven(await cluster.solve(job, options));
assert.deepEqual([actions, foundBy], [[4, 3, 3], "start"]);
await assert.rejects(cluster.solve(job, { ...options, startFrom: [3, 3, 4] }), JobConflictError);
await Promise.all([cluster.close(), worker.close()]);

console.log("ok");
