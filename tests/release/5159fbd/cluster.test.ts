import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { grid, HERE, jsonLines, readJson, startGrid } from "./processes.fixture.ts";
import { REDIS, startRedis } from "./redis.fixture.ts";

// Each job was stopped by a node limit, and then left with pieces waiting for a worker.
const JOBS = readJson(join(HERE, "stored/jobs.json"));
const [BIG_TILE] = JOBS;

// The tests are the steps of one story, in order.
describe.skipIf(!REDIS)("half-finished jobs", () => {
  let redis;
  let worker;
  let env;

  beforeAll(async () => {
    redis = await startRedis(readJson(join(HERE, "stored/redis.json")));
    env = { GRID_CLUSTER: redis.url, FIRST_BRANCH_IS_DONE: "1" };
  });
  afterAll(async () => {
    worker?.child.kill("SIGKILL");
    await worker?.ended;
    await redis?.stop();
  });

  async function listJobs() {
    const run = await grid(`jobs --cluster ${redis.url} --json`);
    expect(run.status, run.stderr).toBe(0);
    return jsonLines(run.stdout).sort((a, b) => a.name.localeCompare(b.name));
  }

  test("are listed", async () => {
    const jobs = await listJobs();
    expect(jobs).toMatchObject(JOBS.map(({ name }) => ({ name, state: "paused" })));
    expect(jobs[0]).toMatchObject({ puzzle: "2048", score: BIG_TILE.soFar.score });
    for (const field of ["piecesDone", "piecesLeft"]) expect(jobs[0]).toHaveProperty(field);
  });

  test("keep their names from other requests", async () => {
    const run = await grid("solve 2048 --moves 3 --job big-tile --cluster", { input: BIG_TILE.input, env });
    expect(run.status, run.stderr).toBe(2);
  });

  test("keep their best plan, which needs no worker", async () => {
    const { command, input, soFar } = BIG_TILE;
    const run = await grid(`${command} --cluster --stop-at ${soFar.score} --time-limit 60s --json`, {
      input,
      env,
    });
    expect(jsonLines(run.stdout)[0].score, run.stderr).toBeGreaterThanOrEqual(soFar.score);
  });

  test("resume, with no new job made and no finished branch counted again", async () => {
    worker = startGrid("worker --threads 1 --memory 256MB --puzzle queens.mjs", { env });
    await Promise.all(
      JOBS.map(async ({ command, input, end }) => {
        const run = await grid(`${command} --cluster --time-limit 120s --json`, { input, env });
        expect(run.status, `${command}\n${run.stderr}${worker.output.stderr}`).toBe(0);
        expect(jsonLines(run.stdout)).toMatchObject([end]);
      }),
    );
    expect(await listJobs()).toMatchObject(JOBS.map(({ name }) => ({ name, state: "done" })));
  });

  test("unlike a count from the start", async () => {
    expect(await grid("count queens.mjs", { input: "8\n", env })).toMatchObject({ status: 4 });
  });

  test("can be cancelled and removed", async () => {
    expect(await grid("jobs --cancel hardest", { env })).toMatchObject({ status: 0 });
    expect(await grid("jobs --remove hardest", { env })).toMatchObject({ status: 0 });
    expect((await listJobs()).map(({ name }) => name)).not.toContain("hardest");
  });
});
