import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { folderWith, jsonLines, startGrid } from "../../../../tests/programs.fixture.ts";

const SOLUTIONS = { 2048: "tests/solutions/game-2048.js", "teen-shark": "tests/solutions/teen-shark.js" };
const IS_WINDOWS = process.platform === "win32";
const grid = (...args) => startGrid(...args).ended;
const node = (code) => [process.execPath, "-e", code];
const answering = (text) => (IS_WINDOWS ? node(`console.log("${text}")`) : ["echo", text]);
const stress = (args, program) => grid([...`stress ${args} --seed 1 --`.split(" "), ...program]);
/** A puzzle with one case, whose answer is 1, and no shrinking: a fault costs one run of the program. */
const onePuzzle = () =>
  join(
    folderWith({
      "one.mjs": `export default {
        name: "one", description: "One move", generate: () => "1",
        parse: () => ({ objective: "minimize", initial: 1, actions: () => ["down"], apply: (n) => n - 1, isGoal: (n) => n === 0 }),
      };`,
    }),
    "one.mjs",
  );

test.concurrent.each(Object.entries(SOLUTIONS))(
  "a right solution of %s passes as a process",
  async (puzzle, solution) => {
    expect(await stress(`${puzzle} --cases 3`, [process.execPath, solution])).toMatchObject({
      status: 0,
      stdout: "3 of 3 cases agree.\n",
    });
  },
);

test.concurrent.each([
  ["crash", "process.exit(3)"],
  ["too much output", "for (;;) require('fs').writeSync(1, 'x'.repeat(999))"],
  ["wrong answer", "console.log('\\x1b[2J')"],
])("a %s is reported with the best plan", async (fault, code) => {
  const { status, stdout } = await stress("2048", node(code));
  expect([status, stdout]).toEqual([
    1,
    expect.stringMatching(new RegExp(`failed: ${fault}.*A best plan`, "s")),
  ]);
  expect(stdout).not.toContain("\x1b");
});

test.concurrent("a time-out is reported", async () => {
  const run = await grid([
    "stress",
    onePuzzle(),
    "--time-limit",
    "300ms",
    "--json",
    "--",
    ...node("for (;;);"),
  ]);
  expect([run.status, jsonLines(run)[0].fault]).toEqual([1, "time-out"]);
});

test.concurrent("a case ends with a line break, and FORCE_COLOR does not colour the answer", async () => {
  const program = node(`console.log(require("fs").readFileSync(0, "utf8") === "1\\n" ? 1 : 0)`);
  const run = await grid(["stress", onePuzzle(), "--cases", "1", "--", ...program], "", {
    env: { FORCE_COLOR: "1" },
  });
  expect(run.status).toBe(0);
});

test.concurrent.skipIf(IS_WINDOWS).each(["/dev/stdin", "./dev/stdin", "dev/stdin"])(
  "a solution may read %s",
  async (path) => {
    const cwd = folderWith({
      "main.cjs": `console.log(require("fs").readFileSync("${path}", "utf8").split("\\n")[1])`,
    });
    const run = await grid(["test", "2048", "-", "--", process.execPath, "main.cjs"], "1\r\n2\r\n1\r\n4", {
      cwd,
    });
    expect(run).toMatchObject({ status: 0, stdout: expect.stringContaining("Grid 4, program 4") });
  },
);

test.concurrent.each([
  ["is not there", "require('fs').readFileSync('./input.txt')", "1\n2\n"],
  ["the same answer", "console.log(2)", "1\n2\n1\n4\n1\n8\n"],
])("a solution that reads a file of its own gets a hint: %s", async (hint, code, cases) => {
  expect(await grid(["test", "2048", "-", "--", ...node(code)], cases)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining(hint),
  });
});

test.concurrent.skipIf(IS_WINDOWS)("Ctrl-C ends the run, and leaves no file", async ({ expect }) => {
  const [TMPDIR, started] = [folderWith(), join(folderWith(), "started")];
  const program = ["sh", "-c", 'touch "$0"; sleep 999', started];
  const { child, ended } = startGrid(["stress", "2048", "--time-limit", "999s", "--", ...program], "", {
    env: { TMPDIR },
  });
  await expect.poll(() => existsSync(started), { timeout: 60_000 }).toBe(true);
  child.kill("SIGINT");
  expect((await ended).status).toBe(130);
  expect(readdirSync(TMPDIR).filter((name) => name.startsWith("grid-"))).toEqual([]);
});

test.concurrent.skipIf(IS_WINDOWS)("a program still runs where no pipe can be made", async () => {
  const env = { TMPDIR: join(folderWith(), "missing") };
  expect(await grid("test 2048 - -- echo 2", "1\n2\n", { env })).toMatchObject({
    status: 0,
    stderr: expect.stringContaining("cannot make pipes"),
  });
});

test.concurrent("no shell is run", async () => {
  expect(await grid(["stress", "2048", "--", "echo 2 | cat"])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("no such file"),
  });
});

test.concurrent("test checks stated answers, or a program", async () => {
  const cases = "2\n2 2\n4 4\n=> 8\n1\n2\n=> 4\n";
  expect(await grid("test 2048 -", cases)).toMatchObject({
    status: 1,
    stdout: expect.stringMatching(/case 1 .*ok.*\ncase 2 \(line 5\): FAIL: Grid 2, stated 4/),
  });
  expect((await grid(["test", "2048", "-", "--", process.execPath, SOLUTIONS[2048]], cases)).status).toBe(0);
  expect((await grid(["test", "2048", "-", "--", ...answering("8")], cases)).status).toBe(1);
  expect((await grid("test 2048", "1\n2")).status).toBe(2);
});

test.concurrent.each([
  ["8.0", 0],
  ["1e999", 1],
  ["-1e999", 1],
])("a program that answers %s for 8 gets status %i", async (answer, status) => {
  expect((await grid(["test", "2048", "-", "--", ...answering(answer)], "2\n2 2\n4 0\n")).status).toBe(
    status,
  );
});

test.concurrent("replay draws any legal moves, and names the first illegal one", async () => {
  expect(await grid("replay 2048 --actions left,left R", "2\n2 2\n0 0")).toMatchObject({
    status: 0,
    stdout: expect.stringContaining("move 3: right (score 4)\n. 4"),
  });
  const shark = await grid(
    "replay teen-shark --actions 12 99",
    "7 6 2 3 15 6 9 8\n3 1 1 8 14 7 10 1\n6 1 13 6 4 3 11 4\n16 1 8 7 5 2 12 2",
  );
  expect(shark).toMatchObject({
    status: 1,
    stdout: expect.stringContaining("the fish have moved"),
    stderr: expect.stringContaining('move 2, "99", is illegal'),
  });
});

test.concurrent("a seed gives the same cases, within the contest's limits", async () => {
  const { stdout } = await grid("generate 2048 --seed 5 --cases 500");
  const rows = stdout
    .trimEnd()
    .split("\n")
    .filter((line) => line.includes(" "));
  expect((await grid("generate 2048 --seed 5 --cases 500")).stdout).toBe(stdout);
  expect(new Set(rows.flatMap((row) => row.split(" ").map(Number)))).toEqual(
    new Set([0, 2, 4, 8, 16, 32, 64, 128, 256, 512, 1024]),
  );
  expect(Math.max(...rows.map((row) => row.split(" ").length))).toBeLessThanOrEqual(20);
});
