import assert from "node:assert/strict";
import {
  type Job,
  type ParallelLimits,
  type ParallelOptions,
  Pool,
  type PoolOptions,
  type StrategyChoice,
  solveParallel,
} from "@grid/parallel";
import { proven } from "./proven.js";

const job: Job = { puzzle: "any name", input: "9", options: { tip: 1 } };
const poolOptions: PoolOptions = { threads: 2, loader: new URL("loader.js", import.meta.url) };
const limits: ParallelLimits = { memoryLimitBytes: 2 ** 26, onUndivided: (reason: string) => reason };
const choice: StrategyChoice = { strategy: "ida-star" };
const scores: number[] = [];
const options: ParallelOptions = { ...limits, ...choice, onImprove: ({ score }) => scores.push(score) };

const pool = new Pool(poolOptions);
assert.equal(proven(await pool.solve(job, options)).score, 3);
assert.equal(scores.at(-1), 3);
assert.equal(proven(await pool.solve(job, { strategy: "exhaustive" })).score, 3);
assert.equal(proven(await pool.solve(job, { strategy: "beam", width: 100 })).score, 3);
assert.equal(proven(await pool.solveOnOneThread(job, { strategy: "a-star", weight: 1 })).score, 3);
assert.equal((await pool.count(job, limits)).count, 64n);
await pool.close();

const byUrl: Job = { puzzle: new URL("plugin.js", import.meta.url), input: "6" };
assert.equal(proven(await solveParallel(byUrl, { threads: 2 })).score, 2);
const byPackage: Job = { puzzle: "@grid/game-2048", input: "2\n2 2\n4 0\n" };
assert.equal(proven(await solveParallel(byPackage, { threads: 1 })).score, 8);

console.log("ok");
