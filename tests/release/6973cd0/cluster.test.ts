import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { grid, HERE, jsonLines, readJson, startGrid } from "./processes.fixture.ts";
import { REDIS, startRedis } from "./redis.fixture.ts";

// Each job has a plan to start from. It was stopped by a node limit, and then left with pieces waiting for a worker.
const JOBS = readJson(join(HERE, "stored/jobs.json"));

// The tests are the steps of one story, in order.
describe.skipIf(!REDIS)("half-finished jobs with a start", () => {
  let redis;
  let worker;
  let env;

  beforeAll(async () => {
    redis = await startRedis(readJson(join(HERE, "stored/redis.json")));
    env = { GRID_CLUSTER: redis.url };
  });
  afterAll(async () => {
    worker?.child.kill("SIGKILL");
    await worker?.ended;
    await redis?.stop();
  });

  async function expectJobsToBe(state) {
    const run = await grid("jobs --json", { env });
    expect(run.status, run.stderr).toBe(0);
    const jobs = jsonLines(run.stdout).sort((a, b) => a.name.localeCompare(b.name));
    expect(jobs).toMatchObject(JOBS.map(({ name }) => ({ name, state })));
  }

  test("are listed", () => expectJobsToBe("paused"));

  test("keep their names from a request with another start", async () => {
    const { command, input } = JOBS.find(({ name }) => name === "narrow");
    const other = command.replace("poor-37.txt", "start-37.txt");
    expect(await grid(`${other} --cluster --time-limit 60s`, { input, env })).toMatchObject({ status: 2 });
  });

  test("resume, with no new job made", async () => {
    worker = startGrid("worker --threads 1 --memory 256MB --puzzle coins.ts", { env });
    await Promise.all(
      JOBS.map(async ({ command, input, end }) => {
        const run = await grid(`${command} --cluster --time-limit 120s --json`, { input, env });
        expect(run.status, `${command}\n${run.stderr}${worker.output.stderr}`).toBe(0);
        expect(jsonLines(run.stdout)).toMatchObject([end]);
      }),
    );
    await expectJobsToBe("done");
  });
});
