import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { afterEach, beforeEach, describe, expect, test } from "vitest";
import {
  findProgram,
  folderWith,
  freePort,
  grid,
  jsonLines,
  startGrid,
} from "../../../tests/programs.fixture.ts";

const PASSWORD = "s3cret-word";
const patiently = { timeout: 60_000, interval: 100 };

/** Counts to 2^13 at a millisecond a step, so that a job lasts several seconds on any machine. */
const slow = (version) => `const nap = new Int32Array(new SharedArrayBuffer(4));
  export default { name: "slow", version: "${version}", description: "", parse: (text) => ({
    objective: "maximize", initial: 1, actions: () => [0, 1], isGoal: (n) => n >= 2 ** 12, value: (n) => (n * 7919) % 1000,
    apply(n, bit) { if (text === "fail" && n === 5) throw new Error("boom"); Atomics.wait(nap, 0, 0, 1); return 2 * n + bit; },
  }) };`;

test("an unreachable server is an error, with no password in it", async () => {
  const run = grid(`jobs --cluster redis://:${PASSWORD}@127.0.0.1:${await freePort()}`);
  expect(run).toMatchObject({
    status: 4,
    stderr: expect.stringContaining("cannot reach redis://127.0.0.1:"),
  });
  const others = [
    `jobs --cluster redis://:${PASSWORD}/@127.0.0.1`,
    `jobs --clustr=redis://:${PASSWORD}@127.0.0.1`,
  ].map((args) => grid(args));
  expect(others.map(({ status }) => status)).toEqual([2, 2]);
  expect(JSON.stringify([run, others])).not.toContain(PASSWORD);
});

describe.skipIf(!findProgram("redis-server"))("a cluster on Redis", () => {
  let port;
  let place;
  let children;

  const redis = (...args) =>
    spawnSync("redis-cli", ["-p", port, "-a", PASSWORD, ...args], { encoding: "utf8" }).stdout.trim();
  const start = (args, input) => {
    const started = startGrid(args, input, place);
    children.push(started.child);
    return started;
  };
  const startRedis = async (...more) => {
    const settings = [
      "--port",
      port,
      "--bind",
      "127.0.0.1",
      "--dir",
      place.cwd,
      "--appendonly",
      "yes",
      "--requirepass",
      PASSWORD,
      ...more,
    ];
    children.unshift(spawn("redis-server", settings, { stdio: "ignore" }));
    await expect.poll(() => redis("ping"), patiently).toBe("PONG");
  };
  const startWorker = async (args = " --puzzle slow.mjs") => {
    const worker = start(`worker${args}`);
    await expect.poll(() => worker.output.stderr, patiently).toContain("ready");
    return worker;
  };
  const kill = (child) => child.kill("SIGKILL") && once(child, "exit");
  const jobs = async () =>
    (await start("jobs --json").ended).stdout
      .split("\n")
      .filter(Boolean)
      .map((line) => JSON.parse(line));
  const underWay = () =>
    expect.poll(async () => (await jobs())[0]?.piecesDone ?? 0, patiently).toBeGreaterThan(2);
  const COUNT = "count slow.mjs --job wait:1";
  const RIGHT = { status: 0, stdout: "4096\n" };

  beforeEach(async () => {
    port = String(await freePort());
    place = {
      cwd: folderWith({ "slow.mjs": slow(1), "other.mjs": slow(2) }),
      env: { GRID_CLUSTER: `redis://:${PASSWORD}@127.0.0.1:${port}` },
    };
    children = [];
    await startRedis();
  });
  afterEach(() => Promise.all(children.map(kill)));

  test.each([
    [
      "2048 --moves 12",
      `9\n${Array.from({ length: 81 }, (_, cell) => 2 ** (1 + ((cell * cell + (cell >> 1)) % 7))).join(" ")}`,
    ],
    ["sliding-tiles --heuristic manhattan", "9 15 14 13 7 1 5 8 10 4 2 12 3 0 11 6"],
  ])("%s waits for a worker, and ends with the plan of one thread", async (args, input) => {
    const submitter = start(`solve ${args} --json --cluster`, input);
    await expect.poll(() => submitter.output.stderr, patiently).toContain("waiting for a worker");
    await Promise.all([startWorker(""), startWorker(" --threads 2")]);
    const [{ status, score, actions }] = jsonLines(grid(`solve ${args} --json`, input));
    expect(jsonLines(await submitter.ended)).toMatchObject([{ status, score, actions }]);
  });

  test("a killed worker's piece is taken up again, and counts once", async () => {
    const doomed = await startWorker();
    const submitter = start(COUNT);
    await underWay();
    await kill(doomed.child);
    await startWorker();
    expect(await submitter.ended).toMatchObject(RIGHT);
  });

  test("a killed submitter's job resumes, and a finished one needs no worker", async () => {
    const worker = await startWorker();
    const doomed = start(COUNT);
    await underWay();
    await kill(doomed.child);
    expect(await start(COUNT, "other input").ended).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("exists with another"),
    });
    expect(await start(COUNT).ended).toMatchObject(RIGHT);
    await kill(worker.child);
    expect(await start(COUNT).ended).toMatchObject(RIGHT);
  });

  test("a job survives the killing of Redis", async () => {
    await Promise.all([startWorker(), startWorker()]);
    const submitter = start(COUNT);
    await underWay();
    await kill(children[0]);
    await startRedis();
    expect(await submitter.ended).toMatchObject(RIGHT);
  });

  test("a piece that keeps failing fails the job with its error", async () => {
    await startWorker();
    expect(await start("solve slow.mjs --cluster", "fail").ended).toMatchObject({
      status: 4,
      stderr: expect.stringContaining("keeps failing: boom"),
    });
    expect(await jobs()).toMatchObject([{ state: "failed" }]);
  });

  test("a worker leaves alone the puzzles and versions that it does not have", async () => {
    await Promise.all([startWorker(""), startWorker(" --puzzle other.mjs")]);
    const run = await start("solve slow.mjs --cluster --time-limit 2s").ended;
    expect(run).toMatchObject({
      status: 3,
      stdout: "unknown\n",
      stderr: expect.stringContaining("waiting for a worker that has slow, version 1"),
    });
  });

  test("a job can be cancelled, and removed", async () => {
    await startWorker();
    const submitter = start("solve slow.mjs --job mine");
    await underWay();
    await start("jobs --cancel mine").ended;
    expect(await submitter.ended).toMatchObject({ status: 3, stdout: expect.stringMatching(/^\d+\n$/) });
    expect(await jobs()).toMatchObject([{ name: "mine", state: "cancelled" }]);
    await start("jobs --remove mine").ended;
    expect([await jobs(), redis("keys", "*piece*")]).toEqual([[], ""]);
  });

  test("what is read from Redis is validated, and settings that lose data are warned of", async () => {
    await start(`${COUNT} --time-limit 200ms`).ended;
    redis("hset", redis("keys", "grid:job:*[^s]"), "spec", '{"format":2}');
    redis("config", "set", "appendonly", "no", "maxmemory-policy", "allkeys-lru");
    expect(await start(COUNT).ended).toMatchObject({
      status: 4,
      stderr: expect.stringMatching(/appendonly.*noeviction.*not in format 1/s),
    });
  });

  test("rediss:// works, and a wrong password is an error", async () => {
    const [key, certificate] = ["key.pem", "certificate.pem"].map((name) => join(place.cwd, name));
    const subject = ["-subj", "/CN=test", "-addext", "subjectAltName=IP:127.0.0.1"];
    execFileSync(
      "openssl",
      ["req", "-x509", "-newkey", "rsa:2048", "-nodes", "-keyout", key, "-out", certificate, ...subject],
      { stdio: "ignore" },
    );
    const tlsPort = String(await freePort());
    await kill(children[0]);
    await startRedis(
      "--tls-port",
      tlsPort,
      "--tls-cert-file",
      certificate,
      "--tls-key-file",
      key,
      "--tls-auth-clients",
      "no",
    );
    place.env = {
      GRID_CLUSTER: `rediss://:${PASSWORD}@127.0.0.1:${tlsPort}`,
      NODE_EXTRA_CA_CERTS: certificate,
    };
    await startWorker("");
    expect(await start("solve 2048 --cluster", "2\n2 2\n4 4").ended).toMatchObject({
      status: 0,
      stdout: "8\n",
    });
    expect(await start(`jobs --cluster redis://:mistaken@127.0.0.1:${port}`).ended).toMatchObject({
      status: 4,
      stderr: expect.not.stringContaining("mistaken"),
    });
  });
});
