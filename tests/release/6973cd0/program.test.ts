import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { beforeAll, expect, test } from "vitest";
import { HERE, readJson, start } from "./processes.fixture.ts";
import { REDIS, startRedis } from "./redis.fixture.ts";

const PROGRAM = join(HERE, "program");

async function succeeds(...args) {
  const { status, stdout, stderr } = await start(process.execPath, args, { cwd: PROGRAM }).ended;
  expect(status, stdout + stderr).toBe(0);
  return stdout;
}

beforeAll(async () => {
  const manifest = createRequire(import.meta.url).resolve("typescript/package.json");
  await succeeds(join(dirname(manifest), readJson(manifest).bin.tsc), "--strict");
});

const PARTS = [
  "search",
  "plans",
  "extending",
  "tables",
  "toolkit",
  "split",
  "play",
  "games",
  "puzzle",
  "testkit",
  "parallel",
];

// Each part checks its own results, and says so if it reaches its end.
test.concurrent.each(PARTS)("%s.ts compiles and runs", async (part) => {
  expect(await succeeds(`dist/${part}.js`)).toBe("ok\n");
});

test.skipIf(!REDIS)("cluster.ts compiles and runs", async ({ onTestFinished }) => {
  const redis = await startRedis();
  onTestFinished(redis.stop);
  expect(await succeeds("dist/cluster.js", redis.url)).toBe("ok\n");
});
