import { execFile } from "node:child_process";
import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { Cluster, ClusterError, startWorker } from "@grid/cluster";
import { InputError } from "@grid/puzzle";
import { afterAll, test as base, beforeAll, describe, vi } from "vitest";
import { findProgram, folderWith, freePort, jsonLines, startGrid } from "../../../tests/programs.fixture.ts";
import { digitsJob } from "../../parallel/src/digits.fixture.ts";
import { ask, kill, PASSWORD, startRedis, until } from "./redis.fixture.ts";

// These tests mostly wait, each on a database or a server of its own.
vi.setConfig({ maxConcurrency: 4 });

/** Counts to 2^13, slowly until a file called `hurry` appears, so that a job is under way for as long as a test needs. */
const slow = (version) => `import { existsSync } from "node:fs";
  const nap = new Int32Array(new SharedArrayBuffer(4));
  export default { name: "slow", version: "${version}", description: "", parse: (text) => ({
    objective: "maximize", initial: 1, actions: () => [0, 1], isGoal: (n) => n >= 2 ** 12, value: (n) => (n * 7919) % 1000,
    apply(n, bit) {
      if (text === "fail" && n === 5) throw new Error("boom");
      if (text === "" && !existsSync(new URL("./hurry", import.meta.url))) Atomics.wait(nap, 0, 0, 5);
      return 2 * n + bit;
    },
  }) };`;

/** Counts the ways up six stairs: 13 with strides of 1 and 2, and 24 with 3 too. */
const climb = (strides) => ({
  "strides.mjs": `export default [${strides}];`,
  "climb.mjs": `import { existsSync, rmSync } from "node:fs";
    import strides from "./strides.mjs";
    const doom = new URL("./doom", import.meta.url);
    export default { name: "climb", description: "", parse: (text) => ({
      objective: "minimize", initial: 0, isGoal: (n) => n === 6, actions: (n) => strides.filter((by) => n + by <= 6),
      apply(n, by) {
        if (n === 3 && text.startsWith("{")) throw Object.assign(new RangeError("too high"), JSON.parse(text));
        if (n === 3 && existsSync(doom)) { rmSync(doom); process.exit(1); }
        return n + by;
      },
    }) };`,
});
const climbJob = (strides, input = "") => ({ puzzle: join(folderWith(climb(strides)), "climb.mjs"), input });
const editStrides = ({ puzzle }, strides) =>
  writeFileSync(join(puzzle, "../strides.mjs"), climb(strides)["strides.mjs"]);

const COUNT = "count slow.mjs --job wait:1";
const RIGHT = { status: 0, stdout: "4096\n" };

let shared;
let databases = 0;

/** A folder and a database, and ways to start things there that end with the test. */
function newSite() {
  const endings = [];
  const site = {
    url: shared.url(++databases),
    cwd: folderWith({ "slow.mjs": slow(1), "other.mjs": slow(2), ...climb("1, 2") }),
    env: {},
    notices: [],
    options: () => ({ url: site.url, onNotice: (notice) => site.notices.push(notice) }),
    hears: (text) => until(() => site.notices.some((notice) => notice.includes(text))),
    hurry: () => writeFileSync(join(site.cwd, "hurry"), ""),
    async ownServer(...settings) {
      const server = await startRedis(...settings);
      endings.push(server.stop);
      site.url = server.url();
      return server;
    },
    start(args, input) {
      const started = startGrid(args, input, { cwd: site.cwd, env: { GRID_CLUSTER: site.url, ...site.env } });
      endings.push(() => kill(started.child));
      return started;
    },
    async startWorker(args = " --puzzle slow.mjs") {
      const worker = site.start(`worker${args}`);
      await until(() => worker.output.stderr.includes("ready"));
      return worker;
    },
    async serve(puzzle, options) {
      const worker = await startWorker({ ...site.options(), puzzles: [puzzle], ...options });
      endings.push(() => worker.close());
      return worker;
    },
    async connect(options) {
      const cluster = await Cluster.connect({ ...site.options(), ...options });
      endings.push(() => cluster.close());
      return cluster;
    },
    jobs: async () =>
      (await site.start("jobs --json").ended).stdout
        .split("\n")
        .filter(Boolean)
        .map((line) => JSON.parse(line)),
    async underWay() {
      const cluster = await site.connect();
      await until(async () => (await cluster.jobs())[0]?.piecesDone > 2);
    },
    async end() {
      for (const ending of endings.reverse()) await ending();
    },
  };
  return site;
}

const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Vitest reads a fixture's needs from this pattern.
  async site({}, use) {
    const site = newSite();
    await use(site);
    await site.end();
  },
});

base("an unreachable server is an error, with no password in it", async ({ expect }) => {
  const runs = await Promise.all(
    [
      `jobs --cluster redis://:${PASSWORD}@127.0.0.1:${await freePort()}`,
      `jobs --cluster redis://:${PASSWORD}/@127.0.0.1`,
      `jobs --clustr=redis://:${PASSWORD}@127.0.0.1`,
      `jobs --cluster redis://:${PASSWORD}%@127.0.0.1`,
    ].map((args) => startGrid(args).ended),
  );
  expect(runs).toMatchObject([
    { status: 4, stderr: expect.stringContaining("cannot reach redis://127.0.0.1:") },
    { status: 2 },
    { status: 2 },
    { status: 2, stderr: expect.stringContaining("%25") },
  ]);
  expect(JSON.stringify(runs)).not.toContain(PASSWORD);
});

describe.skipIf(!findProgram("redis-server")).concurrent("a cluster on Redis", () => {
  beforeAll(async () => {
    shared = await startRedis();
  });
  afterAll(() => shared.stop());

  test("a worker's threads build and use a shared table", async ({ site, expect }) => {
    const workerHome = folderWith();
    site.env = { XDG_CACHE_HOME: workerHome };
    await site.startWorker(" --threads 2");
    site.env = { XDG_CACHE_HOME: folderWith() };
    const submitter = site.start("solve sliding-tiles --heuristic patterns --cluster", "8 0 6 5 4 7 2 3 1");
    expect(await submitter.ended).toMatchObject({ status: 0, stdout: "31\n" });
    expect(readdirSync(join(workerHome, "grid")).filter((file) => file.endsWith(".table"))).toHaveLength(2);
  });

  test("a job resumes only with the plan that it started from", async ({ site, expect }) => {
    const job = digitsJob(4);
    await site.serve(job.puzzle);
    const cluster = await site.connect();
    const solve = (name, startFrom) => cluster.solve(job, { strategy: "dfs", name, startFrom });
    const [first, last] = [
      [1, 1, 1, 1],
      [2, 2, 2, 2],
    ];
    for (const name of ["warm", "warm", undefined])
      expect(await solve(name, last)).toMatchObject({ status: "optimal", actions: last, foundBy: "start" });
    for (const name of ["cold", undefined])
      expect(await solve(name)).toMatchObject({ status: "optimal", actions: first });
    await expect(solve("warm")).rejects.toThrow("begun with a plan to start from");
    await expect(solve("warm", first)).rejects.toThrow("begun with another plan");
    await expect(solve("cold", last)).rejects.toThrow("begun with no plan");
    const formatOf = async (name) =>
      JSON.parse(await ask(site.url, "hget", `grid:job:${Buffer.from(name).toString("hex")}`, "spec")).format;
    expect([await formatOf("cold"), await formatOf("warm")]).toEqual([1, 2]);
  });

  test("an improver gives a plan with no worker, which the job keeps and a proof replaces", async ({
    site,
    expect,
  }) => {
    const job = digitsJob(4);
    const cluster = await site.connect();
    const options = { strategy: "helped", stopAt: 8 };
    const early = await cluster.solve(job, options);
    expect(early).toMatchObject({ foundBy: "beam", score: 8 });
    await until(async () => (await cluster.jobs())[0].score === 8);
    // With no nodes, the improver finds nothing.
    expect(await cluster.solve(job, { ...options, nodeLimit: 0 })).toMatchObject({
      foundBy: "beam",
      actions: early.actions,
    });
    await site.serve(job.puzzle);
    expect(await cluster.solve(job, { strategy: "helped" })).toMatchObject({
      status: "optimal",
      actions: [1, 1, 1, 1],
    });
  });

  test("a killed worker's piece is taken up again, and counts once", async ({ site, expect }) => {
    const submitter = site.start(COUNT);
    const doomed = await site.startWorker();
    await site.underWay();
    await kill(doomed.child);
    site.hurry();
    await site.startWorker();
    expect(await submitter.ended).toMatchObject(RIGHT);
  });

  test("a frozen server is given up on, and the job resumes when it thaws", async ({ site, expect }) => {
    const server = await site.ownServer();
    const job = { puzzle: join(site.cwd, "slow.mjs"), input: "" };
    await site.serve(job.puzzle);
    const cluster = await site.connect({ patienceMs: 2500 });
    const counting = cluster.count(job).catch((error) => error);
    await site.underWay();
    server.child.kill("SIGSTOP");
    const others = [cluster.jobs(), cluster.remove("any"), cluster.count(job), site.connect()];
    const errors = await Promise.all([counting, ...others.map((call) => call.catch((error) => error))]);
    server.child.kill("SIGCONT");
    for (const error of errors) expect(error).toBeInstanceOf(ClusterError);
    expect(errors[0].message).toMatch(/has not answered.*again to resume/);
    site.hurry();
    expect(await (await site.connect()).count(job)).toMatchObject({ count: 4096n });
  });

  test("a job survives the killing of Redis", async ({ site, expect }) => {
    const server = await site.ownServer();
    await site.serve(join(site.cwd, "slow.mjs"));
    await site.startWorker();
    const submitter = site.start(COUNT);
    await site.underWay();
    await server.stop();
    await server.start();
    site.hurry();
    expect(await submitter.ended).toMatchObject(RIGHT);
  });

  test.for([
    [
      "2048 --moves 12",
      `9\n${Array.from({ length: 81 }, (_, cell) => 2 ** (1 + ((cell * cell + (cell >> 1)) % 7))).join(" ")}`,
    ],
    ["sliding-tiles --heuristic manhattan", "9 15 14 13 7 1 5 8 10 4 2 12 3 0 11 6"],
  ])(
    "%s waits for a worker, and ends with the plan of one thread",
    async ([args, input], { site, expect }) => {
      const submitter = site.start(`solve ${args} --json --cluster`, input);
      await until(() => submitter.output.stderr.includes("waiting for a worker"));
      await Promise.all([site.startWorker(""), site.startWorker(" --threads 2")]);
      const [{ status, score, actions }] = jsonLines(await site.start(`solve ${args} --json`, input).ended);
      expect(jsonLines(await submitter.ended)).toMatchObject([{ status, score, actions }]);
    },
  );

  test("a killed submitter's job resumes, and a finished one needs no worker", async ({ site, expect }) => {
    const worker = await site.serve(join(site.cwd, "slow.mjs"));
    const doomed = site.start(COUNT);
    await site.underWay();
    await kill(doomed.child);
    site.hurry();
    expect(await site.start(COUNT, "other input").ended).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("exists with another"),
    });
    expect(await site.start(COUNT).ended).toMatchObject(RIGHT);
    await worker.close();
    expect(await site.start(COUNT).ended).toMatchObject(RIGHT);
  });

  test("a piece that keeps failing fails the job with its error", async ({ site, expect }) => {
    await site.serve(join(site.cwd, "slow.mjs"));
    expect(await site.start("solve slow.mjs --cluster --strategy dfs", "fail").ended).toMatchObject({
      status: 4,
      stderr: expect.stringContaining("keeps failing: boom"),
    });
    expect(await site.jobs()).toMatchObject([{ state: "failed" }]);
  });

  test("an error keeps its class, its fields and its exit status", async ({ site, expect }) => {
    const job = climbJob("1, 2", '{ "limit": [6] }');
    await site.serve(job.puzzle);
    const cluster = await site.connect();
    const [range, input, run] = await Promise.all([
      cluster.count(job).catch((error) => error),
      cluster.count({ ...job, input: '{ "name": "InputError", "line": 3 }' }).catch((error) => error),
      site.start("count climb.mjs --cluster", '{ "name": "Failure", "status": 1 }').ended,
    ]);
    expect(range).toBeInstanceOf(RangeError);
    expect(input).toBeInstanceOf(InputError);
    expect([range, input, run]).toMatchObject([
      { message: "too high", limit: [6] },
      { line: 3 },
      { status: 1 },
    ]);
  });

  test("a worker leaves alone the puzzles and versions that it does not have", async ({ site, expect }) => {
    await site.startWorker(" --puzzle other.mjs");
    await site.serve(join(site.cwd, "slow.mjs"), { url: shared.url(0) });
    expect(await site.start("solve slow.mjs --cluster --strategy dfs --time-limit 2s").ended).toMatchObject({
      status: 3,
      stdout: "unknown\n",
      stderr: expect.stringContaining("waiting for a worker that has slow, version 1\n"),
    });
  });

  test("an edited import makes another job, for workers with that source only", async ({ site, expect }) => {
    await site.startWorker(" --puzzle climb.mjs");
    expect(await site.start("count climb.mjs --cluster").ended).toMatchObject({ stdout: "13\n" });
    editStrides({ puzzle: join(site.cwd, "climb.mjs") }, "1, 2, 3");
    const submitter = site.start("count climb.mjs --cluster");
    await until(() => submitter.output.stderr.includes("1 worker has other source"));
    const cluster = await site.connect();
    expect(await cluster.count(climbJob("1, 2"), { name: "mine" })).toMatchObject({ count: 13n });
    await expect(cluster.count(climbJob("1, 2, 3"), { name: "mine" })).rejects.toThrow("another source");
    await site.serve(climbJob("1, 2, 3").puzzle);
    expect(await submitter.ended).toMatchObject({ status: 0, stdout: "24\n" });
  });

  test("a worker runs the source that it started with, or gives the piece back", async ({ site, expect }) => {
    const edited = climbJob("1, 2");
    await site.serve(edited.puzzle);
    editStrides(edited, "1, 2, 3");
    const cluster = await site.connect();
    expect(await cluster.count(climbJob("1, 2"))).toMatchObject({ count: 13n });
    writeFileSync(join(edited.puzzle, "../doom"), "");
    const counting = cluster.count(climbJob("1, 2", "again"));
    await site.hears("strides.mjs has changed since the worker started");
    await site.serve(climbJob("1, 2").puzzle);
    expect(await counting).toMatchObject({ count: 13n });
  });

  test.for([undefined, "mine"])(
    "a job with no source resumes, says so, and keeps to one: %s",
    async (name, { site, expect }) => {
      const job = { puzzle: join(site.cwd, "slow.mjs"), input: "" };
      const source = "export const loadPuzzle = async (path) => (await import(path)).default;";
      const loader = pathToFileURL(join(folderWith({ "loader.mjs": source }), "loader.mjs"));
      const former = await site.serve(job.puzzle, { loader });
      const stop = new AbortController();
      const begun = (await site.connect({ loader })).count(job, { name, signal: stop.signal });
      await site.underWay();
      stop.abort();
      await former.close();
      await begun;

      const cluster = await site.connect();
      site.notices.length = 0;
      const pause = new AbortController();
      const resuming = cluster.count(job, { name, signal: pause.signal });
      await site.hears("no record of its plug-in's source");
      await site.hears("waiting for a worker");
      await until(async () => (await cluster.jobs())[0].piecesDone > 2);
      pause.abort();
      const resumed = await resuming;
      expect(resumed.count).toBeGreaterThan(0n);
      site.hurry();
      await site.serve(job.puzzle);
      expect(await cluster.count(job, { name })).toMatchObject({ count: 4096n });
      const [{ name: stored }, ...others] = await cluster.jobs();
      expect(others).toEqual([]);

      const edited = { ...job, puzzle: join(folderWith({ "slow.mjs": `${slow(1)} ` }), "slow.mjs") };
      await expect(cluster.count(edited, { name: stored })).rejects.toThrow("another source");
      await cluster.remove(stored);
      expect(await ask(site.url, "keys", "*piece*")).toEqual([]);
      await expect(cluster.count(edited, { name, timeLimitMs: 1 })).resolves.toMatchObject({ count: 0n });
    },
  );

  test("a job can be cancelled, and removed", async ({ site, expect }) => {
    await site.serve(join(site.cwd, "slow.mjs"));
    const submitter = site.start("solve slow.mjs --job mine");
    await site.underWay();
    await site.start("jobs --cancel mine").ended;
    expect(await submitter.ended).toMatchObject({ status: 3, stdout: expect.stringMatching(/^\d+\n$/) });
    expect(await site.jobs()).toMatchObject([{ name: "mine", state: "cancelled" }]);
    await site.start("jobs --remove mine").ended;
    expect([await site.jobs(), await ask(site.url, "keys", "*piece*")]).toEqual([[], []]);
  });

  test("what is read from Redis is validated, and settings that lose data are warned of", async ({
    site,
    expect,
  }) => {
    await site.ownServer("--appendonly", "no", "--maxmemory-policy", "allkeys-lru");
    await (await site.connect()).count(
      { puzzle: join(site.cwd, "slow.mjs"), input: "" },
      { name: "wait:1", timeLimitMs: 1 },
    );
    await ask(site.url, "hset", ...(await ask(site.url, "keys", "grid:job:*[^s]")), "spec", '{"format":3}');
    expect(await site.start(COUNT).ended).toMatchObject({
      status: 4,
      stderr: expect.stringMatching(/appendonly.*noeviction.*not in format 1 or 2/s),
    });
  });

  test.for([
    ["replica", () => ["--replicaof", "127.0.0.1", String(shared.port)]],
    ["cluster mode", async () => ["--cluster-enabled", "yes", "--cluster-port", String(await freePort())]],
    ["INFO", () => ["--user", "default", "on", `>${PASSWORD}`, "~*", "+@all", "-info"]],
  ])("an unfit server is refused at the start: %s", async ([reason, settings], { site, expect }) => {
    await site.ownServer(...(await settings()));
    const job = climbJob("1");
    await expect(site.serve(job.puzzle)).rejects.toThrow(reason);
    await expect((await site.connect()).count(job)).rejects.toThrow(reason);
  });

  test("a worker says once that the server refuses it, and works again after", async ({ site, expect }) => {
    await site.ownServer();
    const job = climbJob("1, 2");
    await ask(site.url, "acl", "setuser", "default", "-@scripting");
    await site.serve(job.puzzle);
    await site.hears("NOPERM");
    await ask(site.url, "acl", "setuser", "default", "+@all");
    expect(await (await site.connect()).count(job)).toMatchObject({ count: 13n });
    expect(site.notices.filter((notice) => notice.includes("NOPERM"))).toHaveLength(1);
  });

  test("rediss:// works in any case, and a wrong password is an error", async ({ site, expect }) => {
    const [key, certificate] = ["key.pem", "certificate.pem"].map((name) => join(site.cwd, name));
    const request = "req -x509 -newkey rsa:2048 -nodes -subj /CN=test -addext subjectAltName=IP:127.0.0.1";
    await promisify(execFile)("openssl", [...request.split(" "), "-keyout", key, "-out", certificate]);
    const tlsPort = String(await freePort());
    const files = ["--tls-cert-file", certificate, "--tls-key-file", key];
    const { port } = await site.ownServer("--tls-port", tlsPort, ...files, "--tls-auth-clients", "no");
    site.url = `rediss://:${PASSWORD}@127.0.0.1:${tlsPort}`;
    site.env = { NODE_EXTRA_CA_CERTS: certificate };
    await site.startWorker("");
    const shouted = site.url.replace("rediss", "REDISS");
    expect(await site.start(`solve 2048 --cluster ${shouted}`, "2\n2 2\n4 4").ended).toMatchObject({
      status: 0,
      stdout: "8\n",
    });
    expect(await site.start(`jobs --cluster redis://:mistaken%41@127.0.0.1:${port}`).ended).toMatchObject({
      status: 4,
      stderr: expect.stringMatching(/^(?!.*mistaken).*%25/s),
    });
  });
});
