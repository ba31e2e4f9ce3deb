import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { kill, startRedis, until } from "../packages/cluster/src/redis.fixture.ts";
import { findProgram, folderWith, jsonLines, ROOT, startGrid } from "./programs.fixture.ts";

const manual = readFileSync(join(ROOT, "docs/writing-a-strategy.md"), "utf8");

/** The best plan takes the second action 12 times, which the default of 2 discrepancies misses even in a subtree. */
function plugin() {
  const folder = folderWith({
    "lds.ts": manual.match(/^```ts \[lds\.ts\]\n(.*?)^```$/ms)[1],
    "ones.ts": `import { lds } from "./lds.js";
      export default { name: "ones", description: "", strategies: [lds()], parse: () => ({
        objective: "maximize", initial: 0, actions: () => [0, 1], apply: (n) => n + 1, step: (_, bit) => bit, isGoal: (n) => n === 12,
      }) };`,
  });
  return folder;
}
const run = (args, cwd = plugin()) => startGrid(args, "x", { cwd }).ended;
const SOLVE = "solve ./ones.ts --strategy lds --json";

function expectDividedProof(ended) {
  expect(ended).toMatchObject({ status: 0, stderr: expect.not.stringContaining("one thread") });
  expect(jsonLines(ended)).toMatchObject([{ strategy: "lds", status: "optimal", score: 12 }]);
}

test.each(["solve", "compare"])("a plug-in's strategy has its flag in %s", async (command) => {
  const [help, good, bad] = await Promise.all(
    ["--help", "--discrepancies 3 --json", "--discrepancies 1.5"].map((args) =>
      run(`${command} ./ones.ts ${args}`),
    ),
  );
  expect(help.stdout).toMatch(/Options of lds:\s+--discrepancies <N>/);
  expect(jsonLines(good).find(({ strategy }) => strategy === "lds")).toMatchObject({
    status: "feasible",
    score: 3,
  });
  expect(bad).toMatchObject({ status: 2, stdout: "", stderr: expect.stringContaining("--discrepancies") });
});

test("it is divided among threads, which get its option", async () => {
  const [given, usual] = await Promise.all([
    run(`${SOLVE} --threads 2 --discrepancies 12`),
    run(`${SOLVE} --threads 2`),
  ]);
  expectDividedProof(given);
  expect(jsonLines(usual)[0].status).toBe("feasible");
  expect(jsonLines(usual)[0].score).toBeLessThan(12);
});

test.skipIf(!findProgram("redis-server"))(
  "it is divided on a cluster, whose workers get its option",
  async () => {
    const [server, cwd] = [await startRedis(), plugin()];
    onTestFinished(server.stop);
    const worker = startGrid(`worker --puzzle ./ones.ts --cluster ${server.url()}`, "", { cwd });
    onTestFinished(() => kill(worker.child));
    await until(() => worker.output.stderr.includes("ready"));
    expectDividedProof(await run(`${SOLVE} --discrepancies 12 --cluster ${server.url()}`, cwd));
    expect(jsonLines(await run(`jobs --json --cluster ${server.url()}`, cwd))[0].piecesDone).toBeGreaterThan(
      0,
    );
  },
);
