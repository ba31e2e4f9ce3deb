import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { Pool } from "@grid/parallel";
import { afterAll, describe, expect, test } from "vitest";
import { folderWith, ROOT } from "../../../../tests/programs.fixture.ts";

// A case is a fault and a name. Each part marks its thread. With no fault, the stages go on
// until two threads have had a part, so a build that gets no help does not end. The score counts the marks.
const source = `import { isMainThread, threadId } from "node:worker_threads";
  import { sharedTable } from "${pathToFileURL(join(ROOT, "packages/puzzle/dist/index.js")).href}";
  function* stages(fault, table, scratch) {
    const marks = new Uint8Array(table);
    function work() {
      Atomics.wait(new Int32Array(scratch), 0, 0, 3);
      if (fault === "throw") throw new TypeError("boom");
      if (fault === "throw-on-worker" && !isMainThread) throw new TypeError("boom");
      if (fault === "die" && !isMainThread) process.exit(9);
      marks[threadId] = 1;
    }
    do yield { parts: 8, work };
    while (yield { parts: 1, work: () => fault !== "none" || countOf(marks) < 2 });
  }
  const countOf = (marks) => marks.reduce((sum, mark) => sum + mark);
  export default { name: "marks", description: "", parse(text, _, host) {
    const recipe = { name: text, bytes: 256, scratchBytes: 8, stages: (...memory) => stages(text.split(" ")[0], ...memory) };
    let marks;
    return { objective: "maximize", initial: 0, maxDepth: 1, actions: () => [1], apply: () => 1,
      value: () => countOf(marks),
      *prepare() { marks = yield* sharedTable(recipe, host); } };
  } };`;

const puzzle = join(folderWith({ "marks.mjs": source }), "marks.mjs");
const pool = new Pool({ threads: 2 });
afterAll(() => pool.close());

describe.each([
  ["one case on two threads", (job, options) => [pool.solve(job, options)]],
  ["a case on each thread", (job, options) => [0, 1].map(() => pool.solveOnOneThread(job, options))],
])("%s", (way, start) => {
  let runs = 0;
  const run = async (fault, limits = {}) => {
    const job = { puzzle, input: `${fault} ${way} ${runs++}` };
    const outcomes = await Promise.allSettled(start(job, { strategy: "dfs", ...limits }));
    return outcomes.map((outcome) => (outcome.status === "fulfilled" ? outcome.value : outcome.reason));
  };

  test("two threads build one table", async () => {
    for (const result of await run("none")) expect(result).toMatchObject({ status: "optimal", score: 2 });
  });

  test("a time limit ends a build", async () => {
    for (const result of await run("endless", { timeLimitMs: 200 }))
      expect(result).toMatchObject({ status: "unknown", stoppedBy: "time" });
  });

  test("a signal ends a build", async () => {
    for (const result of await run("endless", { signal: AbortSignal.timeout(200) }))
      expect(result).toMatchObject({ status: "unknown", stoppedBy: "signal" });
  });

  test.each([
    ["throw", /^boom$/],
    ["throw-on-worker", /^boom$/],
    ["die", /a worker thread died/],
  ])("a builder's fault fails the search, and the pool goes on: %s", async (fault, message) => {
    for (const error of await run(fault)) expect(error.message).toMatch(message);
    for (const result of await run("none")) expect(result).toMatchObject({ score: 2 });
  });
});
