import assert from "node:assert/strict";
import { type Job, type ParallelOptions, Pool } from "@grid/parallel";
import { notes } from "./loader.js";
import { proven } from "./proven.js";

const job: Job = { puzzle: "any name", input: "10", casesToCome: 2 };
const pool = new Pool({ threads: 2, loader: new URL("loader.js", import.meta.url) });
const divided: ParallelOptions = { onUndivided: (reason) => assert.fail(reason) };

for (const strategy of ["every-plan", "greedy"])
  assert.equal(proven(await pool.solve(job, { ...divided, strategy })).score, 3);
assert.ok(notes.includes("2 to come"));
const narrow = await pool.solveOnOneThread(job, { strategy: "greedy", strategyOptions: { widest: 1 } });
assert.ok(narrow.status === "feasible" && narrow.score === 10);

const { actions, foundBy } = proven(
  await pool.solve(job, { ...divided, strategy: "dfs", startFrom: [4, 3, 3] }),
);
assert.deepEqual([actions, foundBy], [[4, 3, 3], "start"]);
const near = await pool.solve(job, { strategy: "ida-star", startFrom: [4, 4, 1, 1], stopAtGap: 0.5 });
assert.ok(near.status === "optimal" || (near.status === "feasible" && (near.gap ?? 1) <= 0.5));
await pool.close();

console.log("ok");
