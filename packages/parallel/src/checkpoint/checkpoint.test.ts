import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { CheckpointError, Pool } from "@grid/parallel";
import { seededRandom } from "@grid/puzzle";
import { builtInStrategies, solve } from "@grid/search";
import { afterAll, expect, test } from "vitest";
import { folderWith, ROOT, startGrid } from "../../../../tests/programs.fixture.ts";
import { moduleOf, PANCAKES, QUEENS, TOUR } from "../modules.fixture.ts";

const pools = [1, 3].map((threads) => new Pool({ threads }));
const [pool] = pools;
afterAll(() => Promise.all(pools.map((one) => one.close())));

const newFile = () => join(folderWith(), "deep.grid");
const queens = { module: moduleOf(QUEENS), input: 9 };
const tour = moduleOf(TOUR);

/** Goes on from one checkpoint, with a few nodes and any number of threads each time, until the search ends. */
async function inInstalments(search, nodes) {
  const [checkpoint, random] = [newFile(), seededRandom(nodes)];
  for (let runs = 1, expanded = 0; ; runs++) {
    const result = await search(random.pick(pools), { checkpoint, nodeLimit: random.integer(1, nodes) });
    expanded += result.stats.expanded;
    if (!result.stoppedBy) return { result, runs, expanded, again: await search(pool, { checkpoint }) };
  }
}

test("a count that is stopped again and again counts each plan once", async () => {
  const { result, runs, again } = await inInstalments((on, limits) => on.count(queens, limits), 1000);
  expect([result.count, again.count, again.stats.expanded]).toEqual([352n, 352n, 0]);
  expect(runs).toBeGreaterThan(8);
});

test.each([
  ["ida-star", { module: moduleOf(PANCAKES), input: [0, 2, 4, 1, 6, 3, 8, 5, 10, 7, 9] }],
  ["dfs", { module: tour, input: { towns: 8 } }],
  ["auto", { module: tour, input: { towns: 8 } }],
])("%s goes on to the plan of one thread, and repeats no round", async (strategy, job) => {
  const problem = (await import(job.module)).default(job.input);
  const alone = solve(problem, { strategy: builtInStrategies().find(({ name }) => name === strategy) });
  const search = (on, limits) => on.solve(job, { ...limits, strategy });
  const { result, runs, expanded, again } = await inInstalments(search, alone.stats.expanded >> 2);
  for (const end of [result, again]) expect(end).toMatchObject({ status: "optimal", actions: alone.actions });
  expect([runs > 3, expanded < 2 * alone.stats.expanded, again.stats.expanded]).toEqual([true, true, 0]);
});

test("a search that cannot be divided keeps its plan and its bound, and says that its proof starts again", async () => {
  const [job, checkpoint] = [{ module: tour, input: { towns: 13, hasKey: true } }, newFile()];
  const { score, bound, actions, hints } = await pool.solve(job, { checkpoint, nodeLimit: 3000 });
  expect(hints).toEqual([expect.stringContaining("its proof starts again")]);
  expect(await pool.solve(job, { checkpoint, nodeLimit: 1 })).toMatchObject({ score, bound, actions });
  const proven = await pool.solve(job, { checkpoint });
  const again = await pool.solve(job, { checkpoint });
  expect(again).toMatchObject({ status: "optimal", actions: proven.actions, stats: { expanded: 0 } });
});

test.each([
  ["differs in its input", (text) => text, { ...queens, input: 8 }],
  ["differs in its source", (text) => text, { module: moduleOf(`${QUEENS} `), input: 9 }],
  ["damaged", (text) => text.slice(0, -20), queens],
  ["damaged", (text) => text.replace('"count":"', '"count":"1'), queens],
  ["in format 1; found 2", (text) => text.replace('"format":1', '"format":2'), queens],
  ["is not a checkpoint", () => "my notes", queens],
])("a file that %s is refused, and left as it was", async (words, change, job) => {
  const checkpoint = newFile();
  await pool.count(queens, { checkpoint, nodeLimit: 500 });
  const text = change(readFileSync(checkpoint, "utf8"));
  writeFileSync(checkpoint, text);
  await expect(pool.count(job, { checkpoint })).rejects.toThrow(words);
  expect([readFileSync(checkpoint, "utf8"), existsSync(`${checkpoint}.lock`)]).toEqual([text, false]);
});

test("a count's checkpoint is refused for a search", async () => {
  const checkpoint = newFile();
  await pool.count(queens, { checkpoint, nodeLimit: 500 });
  await expect(pool.solve(queens, { checkpoint })).rejects.toThrow("its task (solve or count)");
});

test("a folder that is not there is refused before any search", async () => {
  await expect(pool.count(queens, { checkpoint: join(newFile(), "x") })).rejects.toThrow(CheckpointError);
});

test("a search outlasts saves that fail, and what was saved stays", async () => {
  const [job, checkpoint] = [{ module: tour, input: { towns: 8 } }, newFile()];
  let saved;
  const onImprove = () => {
    saved ??= readFileSync(checkpoint, "utf8");
    mkdirSync(`${checkpoint}.${process.pid}.tmp`, { recursive: true });
  };
  const { status, hints } = await pool.solve(job, { checkpoint, onImprove });
  expect([status, hints]).toEqual(["optimal", [expect.stringContaining("could not be saved")]]);
  expect(readFileSync(checkpoint, "utf8")).toBe(saved);
});

test("the command outlasts kills and a second process, and says how to go on after Ctrl-C", async () => {
  const checkpoint = newFile();
  // Each state waits while the environment says so, so that no machine finishes before it is killed.
  const plugIn = moduleOf(`import plugin from ${JSON.stringify(queens.module)};
    const problem = await plugin(9);
    const wait = () => process.env.SLOW && Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 5);
    export default { name: "queens", description: "", parse: () => ({ ...problem, actions: (rows) => (wait(), problem.actions(rows)) }) };`);
  const start = (env) => startGrid(["count", plugIn, "--checkpoint", checkpoint], "9", { cwd: ROOT, env });
  const saved = () =>
    (existsSync(checkpoint) && JSON.parse(readFileSync(checkpoint, "utf8")).content.pieces?.count) || "0";
  for (const signal of ["SIGKILL", "SIGKILL", "SIGINT"]) {
    const [before, { child, ended }] = [Number(saved()), start({ SLOW: "1" })];
    await expect.poll(() => Number(saved()), { timeout: 120_000 }).toBeGreaterThan(before);
    expect(await start({}).ended).toMatchObject({ status: 2, stderr: expect.stringContaining("in use") });
    child.kill(signal);
    expect((await ended).stderr.includes("run the same command again")).toBe(signal === "SIGINT");
  }
  expect(await start({}).ended).toMatchObject({ status: 0, stdout: "352\n" });
});
