import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import game2048 from "@grid/game-2048";
import { Pool, solveParallel } from "@grid/parallel";
import { InputError, seededRandom } from "@grid/puzzle";
import { MisfitError, ProblemError, solve } from "@grid/search";
import { afterAll, expect, test, vi } from "vitest";
import { folderWith, ROOT } from "../../../tests/programs.fixture.ts";

const pool = new Pool({ threads: 3 });
afterAll(() => pool.close());

const random = seededRandom(1);
const input = `12\n${Array.from({ length: 144 }, () => 2 ** random.integer(1, 6)).join(" ")}`;
const job = (moves) => ({ puzzle: "@grid/game-2048", input, options: { moves } });

const bits = join(
  folderWith({
    "bits.mjs": `import { isMainThread } from "node:worker_threads";
      export default { name: "bits", description: "", parse: (text) => ({
        objective: "maximize", initial: 1, actions: () => [0, 1], isGoal: (n) => n >= 2 ** 20,
        apply(n, bit) {
          if (n === 999_999 && !isMainThread && text === "throw") throw new TypeError("boom");
          if (n === 999_999 && !isMainThread && text === "die") process.exit(9);
          return 2 * n + bit;
        } }) };`,
  }),
  "bits.mjs",
);

test("a proven result has the plan of one thread", async () => {
  const { status, score, actions } = solve(game2048.parse(input, { moves: 13 }));
  expect(await solveParallel(job(13), { threads: 2 })).toMatchObject({ status, score, actions });
  expect(await pool.solveOnOneThread(job(13))).toMatchObject({ status, score, actions });
});

test("a misspelt option is named once", async () => {
  const warn = vi.spyOn(console, "warn").mockImplementation(() => undefined);
  await solveParallel(job(3), { workers: 2, timeLimit: 1 });
  await pool.solveOnOneThread(job(3), { maxNodes: 1 });
  expect(warn.mock.calls.map(([text]) => /mean (\w+)/.exec(text)[1])).toEqual([
    "threads",
    "timeLimitMs",
    "nodeLimit",
  ]);
  warn.mockRestore();
});

test.each([
  [{ timeLimitMs: 1500 }, "time"],
  [{ nodeLimit: 30_000 }, "nodes"],
  [{ stopAt: 256 }, "target"],
  [{ memoryLimitBytes: 9000 }, "memory"],
])("a limit gives the best so far: %o", async (limit, stoppedBy) => {
  const result = await pool.solve(job(40), { strategy: "dfs", ...limit });
  expect(result).toMatchObject({ status: "feasible", stoppedBy });
  expect(result.stats.expanded).toBeLessThanOrEqual(limit.nodeLimit ?? Infinity);
});

test("a signal is heard, after progress", async () => {
  const controller = new AbortController();
  const onProgress = ({ score }) => score && controller.abort();
  expect(await pool.solve(job(40), { strategy: "dfs", signal: controller.signal, onProgress })).toMatchObject(
    { status: "feasible", stoppedBy: "signal" },
  );
});

test("dynamic programming stays divided, since a paused search is no cycle", async () => {
  const source = `export default { name: "stages", description: "", parse: () => ({
    objective: "maximize", initial: [0, 0], actions: ([stage]) => (stage < 300 ? [0, 1, 2] : []),
    apply: ([stage, sum], by) => [stage + 1, (sum + by * stage) % 2000], step: ([, sum], by) => (sum * by) % 7,
    key: ([stage, sum]) => stage * 2000 + sum }) };`;
  const puzzle = join(folderWith({ "stages.mjs": source }), "stages.mjs");
  const reasons = [];
  const { status } = await pool.solve(
    { puzzle, input: "" },
    { onUndivided: (reason) => reasons.push(reason) },
  );
  expect([status, reasons]).toEqual(["optimal", []]);
});

test.each(["memoized-dfs", "auto"])(
  "%s falls back to one thread at a cycle, with what it has so far",
  async (strategy) => {
    const source = `export default { name: "cells", description: "", parse: () => ({
    objective: "maximize", initial: 0, apply: (_, to) => to, value: (cell) => (cell * 7919) % 10007, key: (cell) => cell,
    actions: (cell) => [cell % 100 < 99 && cell + 1, cell < 9900 && cell + 100, cell % 100 > 0 && cell - 1, cell > 99 && cell - 100].filter((to) => to !== false) }) };`;
    const cells = { puzzle: join(folderWith({ "cells.mjs": source }), "cells.mjs"), input: "" };
    const [reasons, scores] = [[], []];
    const watchers = {
      onUndivided: (reason) => reasons.push(reason),
      onImprove: ({ score }) => scores.push(score),
    };
    const [divided, alone] = [
      await pool.solve(cells, { strategy, ...watchers }),
      await pool.solveOnOneThread(cells, { strategy }),
    ];
    expect(divided).toMatchObject({ status: "optimal", actions: alone.actions });
    expect(reasons).toEqual([`${strategy} runs on one thread where states form cycles`]);
    expect(divided.stats.expanded - alone.stats.expanded).toSatisfy((spent) => spent > 0 && spent < 5000);
    expect(scores).toEqual([...new Set(scores)].sort((a, b) => a - b));
    const stopped = await pool.solve(cells, {
      strategy,
      nodeLimit: divided.stats.expanded - alone.stats.expanded + 1,
    });
    expect(stopped.score).toBeGreaterThanOrEqual(scores[0]);
  },
);

test("other strategies say that they run on one thread", async () => {
  const reasons = [];
  const result = await pool.solve(job(4), {
    strategy: "beam",
    onUndivided: (reason) => reasons.push(reason),
  });
  expect([result.status, reasons]).toEqual(["optimal", ["beam runs on one thread"]]);
});

test.each([
  ["throw", "boom"],
  ["die", "a worker thread died"],
])("a worker that does %s fails the search, and the pool lives on", async (text, message) => {
  await expect(pool.solve({ puzzle: bits, input: text })).rejects.toThrow(message);
  expect(await pool.count({ puzzle: bits, input: "" })).toMatchObject({ count: 2n ** 20n, complete: true });
});

const urlOf = (name) => pathToFileURL(join(ROOT, "packages", name, "dist/index.js")).href;

test.each([
  ['new InputError("too wide", 3)', InputError, { message: "line 3: too wide", line: 3, reason: "too wide" }],
  ['new ProblemError("step", "no")', ProblemError, { name: "ProblemError", method: "step" }],
  ['new MisfitError("no")', MisfitError, { name: "MisfitError" }],
  ['new RangeError("no", { cause: new Error("why") })', RangeError, { cause: { message: "why" } }],
  [
    'new (class extends TypeError { name = "Mine"; at = [1]; f = () => 0 })("no")',
    TypeError,
    { name: "Mine", at: [1] },
  ],
])("%s keeps its class and fields", async (error, type, fields) => {
  const source = `import { InputError } from "${urlOf("puzzle")}";
    import { MisfitError, ProblemError } from "${urlOf("search")}";
    export default { name: "fails", description: "", parse() { throw ${error}; } };`;
  const puzzle = join(folderWith({ "fails.mjs": source }), "fails.mjs");
  const thrown = await pool.solveOnOneThread({ puzzle, input: "" }).catch((caught) => caught);
  expect(thrown).toBeInstanceOf(type);
  expect(thrown).toMatchObject(fields);
});

test("a package loads if it exports only under import, or only under require", () => {
  const puzzle = `{ name: "one", description: "", parse: () => ({
    objective: "minimize", initial: 0, isGoal: (n) => n === 1, actions: (n) => (n ? [] : [1]), apply: () => 1 }) }`;
  const cwd = folderWith({
    "node_modules/new/package.json": '{ "exports": { ".": { "import": "./main.mjs" } } }',
    "node_modules/new/main.mjs": `export default ${puzzle};`,
    "node_modules/old/package.json": '{ "exports": { ".": { "require": "./main.cjs" } } }',
    "node_modules/old/main.cjs": `module.exports = ${puzzle};`,
    "main.mjs": `import { solveParallel } from "${urlOf("parallel")}";
      for (const puzzle of ["new", "old"]) console.log((await solveParallel({ puzzle, input: "" }, { threads: 1 })).status);`,
  });
  expect(execFileSync(process.execPath, ["main.mjs"], { cwd, encoding: "utf8" })).toBe("optimal\noptimal\n");
});
