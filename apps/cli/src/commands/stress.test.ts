import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { folderWith, grid, jsonLines } from "../../../../tests/programs.fixture.ts";

const SOLUTIONS = { 2048: "tests/solutions/game-2048.js", "teen-shark": "tests/solutions/teen-shark.js" };
const stress = (args, ...program) =>
  grid([...`stress ${args} --seed 1 --`.split(" "), process.execPath, ...program]);

test.each([
  ...["merges-twice", "wrong-end", "shallow-copy", "greedy", "stops-at-1024", "one-move-short"].map(
    (mistake) => ["2048", mistake],
  ),
  ...["stops-at-empty", "lands-on-empty", "forgets-turn", "directions-not-restored", "first-fish-stays"].map(
    (mistake) => ["teen-shark", mistake],
  ),
])("%s: %s is caught and shrunk", (puzzle, mistake) => {
  const run = stress(`${puzzle} --cases 300 --json`, SOLUTIONS[puzzle], mistake);
  const [{ input, expected, got }] = jsonLines(run);
  expect(run).toMatchObject({ status: 1, stderr: "grid: seed 1\n" });
  expect(grid(`solve ${puzzle}`, input).stdout).toBe(`${expected}\n`);
  expect(got).not.toBe(String(expected));
  expect(input.trim().split("\n").length).toBeLessThanOrEqual(6);
});

test.each(Object.entries(SOLUTIONS))("a right solution of %s passes", (puzzle, solution) => {
  expect(stress(`${puzzle} --cases 40`, solution)).toMatchObject({
    status: 0,
    stdout: "40 of 40 cases agree.\n",
  });
});

test.each([
  ["crash", "process.exit(3)"],
  ["too much output", "for (;;) require('fs').writeSync(1, 'x'.repeat(999))"],
  ["wrong answer", "console.log('\\x1b[2J')"],
])("a %s is reported with the best plan", (fault, code) => {
  const { status, stdout } = stress("2048", "-e", code);
  expect([status, stdout]).toEqual([
    1,
    expect.stringMatching(new RegExp(`failed: ${fault}.*A best plan`, "s")),
  ]);
  expect(stdout).not.toContain("\x1b");
});

test("a time-out leaves no process behind", async () => {
  const file = join(folderWith(), "pids");
  const { stdout } = grid([
    "stress",
    "2048",
    "--time-limit",
    "300ms",
    "--json",
    "--",
    "sh",
    "-c",
    `sleep 99 & echo $! >> "${file}"; wait`,
  ]);
  const isRunning = (pid) => {
    try {
      return !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, "utf8"));
    } catch {
      return false;
    }
  };
  expect(JSON.parse(stdout).fault).toBe("time-out");
  await expect.poll(() => readFileSync(file, "utf8").trim().split("\n").filter(isRunning)).toEqual([]);
});

test("no shell is run", () => {
  expect(grid(["stress", "2048", "--", "echo 2 | cat"])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("no such file"),
  });
});

test("test checks stated answers, or a program", () => {
  const cases = "2\n2 2\n4 4\n=> 8\n1\n2\n=> 4\n";
  expect(grid("test 2048 -", cases)).toMatchObject({
    status: 1,
    stdout: expect.stringMatching(/case 1 .*ok.*\ncase 2 \(line 5\): FAIL: Grid 2, stated 4/),
  });
  expect(grid(["test", "2048", "-", "--", process.execPath, SOLUTIONS[2048]], cases).status).toBe(0);
  expect(grid(["test", "2048", "-", "--", "echo", "8"], cases).status).toBe(1);
  expect(grid("test 2048", "1\n2").status).toBe(2);
});

test.each([
  ["8.0", 0],
  ["1e999", 1],
  ["-1e999", 1],
])("a program that answers %s for 8 gets status %i", (answer, status) => {
  expect(grid(["test", "2048", "-", "--", "echo", answer], "2\n2 2\n4 0\n").status).toBe(status);
});

test("replay draws any legal moves, and names the first illegal one", () => {
  expect(grid("replay 2048 --actions left,left R", "2\n2 2\n0 0")).toMatchObject({
    status: 0,
    stdout: expect.stringContaining("move 3: right (score 4)\n. 4"),
  });
  const shark = grid(
    "replay teen-shark --actions 12 99",
    "7 6 2 3 15 6 9 8\n3 1 1 8 14 7 10 1\n6 1 13 6 4 3 11 4\n16 1 8 7 5 2 12 2",
  );
  expect(shark).toMatchObject({
    status: 1,
    stdout: expect.stringContaining("the fish have moved"),
    stderr: expect.stringContaining('move 2, "99", is illegal'),
  });
});

test("a seed gives the same cases, within the contest's limits", () => {
  const { stdout } = grid("generate 2048 --seed 5 --cases 500");
  const rows = stdout
    .trimEnd()
    .split("\n")
    .filter((line) => line.includes(" "));
  expect(grid("generate 2048 --seed 5 --cases 500").stdout).toBe(stdout);
  expect(new Set(rows.flatMap((row) => row.split(" ").map(Number)))).toEqual(
    new Set([0, 2, 4, 8, 16, 32, 64, 128, 256, 512, 1024]),
  );
  expect(Math.max(...rows.map((row) => row.split(" ").length))).toBeLessThanOrEqual(20);
});
