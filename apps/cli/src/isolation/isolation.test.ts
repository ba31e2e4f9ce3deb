import { describe, test } from "vitest";
import { folderWith, startGrid } from "../../../../tests/programs.fixture.ts";

/** Counts upwards for ever, unless `maxDepth` stops it. `body` runs in each call of `apply`. */
const counter = ({ top = "", body = "", maxDepth = "Infinity" }) => `${top}
export default {
  name: "counter", description: "Counts.",
  parse: () => ({
    objective: "maximize", initial: 0, maxDepth: ${maxDepth}, actions: () => [1, 2],
    apply(n, by) { ${body}; return n + by; },
  }),
};`;

const start = (args, source) => startGrid(args, "", { cwd: folderWith({ "counter.mjs": source }) });

describe.concurrent.each(["1", "2"])("on %s threads", (threads) => {
  const solve = `solve counter.mjs --threads ${threads}`;

  test("what a plug-in prints goes to standard error", async ({ expect }) => {
    const source = counter({
      top: 'console.log("loading");',
      body: 'console.info("at", n); process.stdout.write("raw\\n")',
      maxDepth: "2",
    });
    const { status, stdout, stderr } = await start(`${solve} --json`, source).ended;
    expect([status, JSON.parse(stdout).score]).toEqual([0, 2]);
    expect(stderr).toMatch(/^loading$.*^at 0$.*^raw$/ms);
  });

  test.for([
    ["exits as it loads", { top: "process.exit(0);" }],
    ["exits in the search", { body: "process.exit(0)" }],
    ["throws from a timer", { top: 'setTimeout(() => { throw new Error("late"); });', maxDepth: "60" }],
    ["waits for ever", { top: "await new Promise(() => {});" }],
  ])("a plug-in that %s has failed", async ([, parts], { expect }) => {
    expect(await start(solve, counter(parts)).ended).toMatchObject({
      status: 4,
      stdout: "",
      stderr: expect.stringContaining("counter.mjs failed"),
    });
  });

  // Windows has no signal that a process can catch from another.
  describe.skipIf(process.platform === "win32")("signals", () => {
    async function whenRunning(expect, body) {
      const running = start(solve, counter({ top: "let calls = 0;", body, maxDepth: "60" }));
      await expect.poll(() => running.output.stderr, { timeout: 60_000 }).toContain("running");
      return running;
    }
    const STUCK = 'console.log("running"); for (;;);';

    test.for([
      ["SIGINT", 130],
      ["SIGTERM", 143],
    ])("%s prints the best so far, and exits %d", async ([name, status], { expect }) => {
      const { child, ended } = await whenRunning(expect, 'if (++calls === 1e6) console.log("running")');
      child.kill(name);
      expect(await ended).toMatchObject({ status, stdout: "60\n" });
    });

    test("a second Ctrl-C ends an endless loop", async ({ expect }) => {
      const { child, output, ended } = await whenRunning(expect, STUCK);
      child.kill("SIGINT");
      await expect.poll(() => output.stderr, { timeout: 60_000 }).toContain("Ctrl-C again");
      child.kill("SIGINT");
      expect((await ended).status).toBe(130);
    });

    test("one SIGTERM ends an endless loop", async ({ expect }) => {
      const { child, ended } = await whenRunning(expect, STUCK);
      child.kill("SIGTERM");
      expect((await ended).status).toBe(143);
    });
  });
});
