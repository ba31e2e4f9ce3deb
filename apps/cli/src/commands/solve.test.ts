import { execFileSync } from "node:child_process";
import { chmodSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import {
  findProgram,
  folderWith,
  grid,
  jsonLines,
  ROOT,
  startGrid,
} from "../../../../tests/programs.fixture.ts";

const SAMPLE = "3\n2 2 2\n4 4 4\n8 8 8\n";
const LARGE = `12\n${Array.from({ length: 144 }, (_, cell) => 2 ** (1 + ((cell * cell * 7 + (cell >> 2)) % 9))).join(" ")}\n`;
const UNSOLVABLE = "0 2 1 3\n";
const HARD = "9 15 14 13 7 1 5 8 10 4 2 12 3 0 11 6\n";

test("standard output is what a judge expects", () => {
  expect(grid("solve 2048", SAMPLE)).toEqual({ status: 0, stdout: "16\n", stderr: "" });
  expect(grid("solve --moves 0 2048 -", SAMPLE + SAMPLE).stdout).toBe("8\n8\n");
});

test("--json has every field, with null for what is absent", () => {
  const stats = expect.objectContaining({ expanded: expect.any(Number) });
  const same = { puzzle: "sliding-tiles", strategy: "ida-star", stoppedBy: null, stats };
  expect(jsonLines(grid("solve sliding-tiles --json", `1 0 2 3\n${UNSOLVABLE}`))).toEqual([
    {
      ...same,
      status: "optimal",
      score: 1,
      bound: 1,
      actions: ["1"],
      gap: 0,
      foundBy: "ida-star",
      boundBy: "ida-star",
    },
    {
      ...same,
      status: "infeasible",
      score: null,
      bound: null,
      actions: null,
      gap: null,
      foundBy: null,
      boundBy: null,
    },
  ]);
});

test.each([
  ["solve sliding-tiles", UNSOLVABLE, 1, "infeasible\n"],
  ["solve sliding-tiles --no-solution -1", UNSOLVABLE, 0, "-1\n"],
  ["solve sliding-tiles --node-limit 5 --heuristic manhattan", UNSOLVABLE + HARD, 3, "infeasible\nunknown\n"],
  [
    "solve sliding-tiles --time-limit 1ms --heuristic patterns",
    `${[...Array(25).keys()].with(0, 1).with(1, 0)}`,
    3,
    "unknown\n",
  ],
  ["solve 2048 --stop-at first", SAMPLE, 3, "8\n"],
  ["count docs/examples/queens.ts", "8", 0, "92\n"],
  ["count docs/examples/queens.ts --threads 2", "9", 0, "352\n"],
  ["solve docs/examples/knapsack.ts", "2 5\n1 5\n10 5", 0, "10\n"],
])("%s has the right status and output", (args, input, status, stdout) => {
  expect(grid(args, input)).toMatchObject({ status, stdout });
});

test.each([
  ["solve 2084", "Did you mean 2048?"],
  ["slove 2048", "Did you mean solve?"],
  ["solve 2048 --strategy astar", "Did you mean a-star?"],
  ["solve 2048 --mvoes 3", "Did you mean --moves?"],
  ["solve 2048 --moves 1001", "--moves to be a whole number from 0 to 1000"],
  ["solve 2048 --time-limit 5", "such as 500ms"],
  ["solve 2048 --memory lots", "such as 256MB"],
  ["solve 2048 --strategy dfs --width 2", "--width is for beam"],
  ["solve 2048 --strategy bfs", "These strategies fit"],
  ["solve 2048 missing.txt", "no such file"],
  ["solve teen-shark", "standard input, line 2: expected"],
  ["count 2048", "needs isGoal"],
  ["jobs", "GRID_CLUSTER"],
])("%s is refused", (args, message) => {
  const run = grid(args, SAMPLE);
  expect(run).toMatchObject({ status: 2, stdout: "", stderr: expect.stringContaining(message) });
  expect(run.stderr).not.toMatch(/^\s+at /m);
});

test("help has examples and the puzzle's own options", () => {
  expect(grid("solve 2048 --help").stdout).toMatch(/--moves <N>.*Examples:/s);
  expect(grid("--version").stdout).toMatch(/^\d+\.\d+\.\d+\n$/);
  expect(grid("list").stdout).toMatch(/rush-hour.*ida-star/s);
});

test("--show draws each board, and --stats keeps to standard error", () => {
  const { stdout, stderr } = grid("solve 2048 --show --stats", "2\n2 2\n0 0");
  expect(stdout).toBe("4\n\nstart (score 2)\n2 2\n. .\n\nmove 1: left (score 4)\n4 .\n. .\n");
  expect(stderr).toMatch(/^branch-and-bound: expanded 1,/);
});

test.skipIf(!findProgram("script"))(
  "a terminal gets colour and a progress line, and NO_COLOR is honoured",
  () => {
    const cwd = folderWith({ "in.txt": LARGE });
    const command = `"${process.execPath}" "${ROOT}apps/cli/bin/grid.js" solve 2048 in.txt --moves 40 --strategy dfs --time-limit 1s --show; true`;
    const onTerminal = (NO_COLOR) =>
      execFileSync("script", ["-qc", command, "/dev/null"], {
        cwd,
        encoding: "utf8",
        env: { ...process.env, TERM: "xterm", NO_COLOR },
      });
    expect(onTerminal(undefined)).toMatch(/nodes\/s {2}best \d+.*48;5;/s);
    expect(onTerminal("1")).not.toContain("48;5;");
  },
);

test.each(["1", "2"])("Ctrl-C prints the best so far, on %s threads", async (threads) => {
  const { child, output, ended } = startGrid(
    `solve 2048 --moves 40 --strategy memoized-dfs --threads ${threads}`,
    `1\n2\n${LARGE}`,
  );
  await expect.poll(() => output.stdout, { timeout: 30_000 }).toBe("2\n");
  setTimeout(() => child.kill("SIGINT"), 1000);
  expect(await ended).toMatchObject({ status: 130, stdout: expect.stringMatching(/^2\n\d+\n$/) });
});

test("a closed pipe is no crash", async () => {
  const { child, ended } = startGrid("solve 2048 --show", SAMPLE.repeat(20_000));
  child.stdout.once("data", () => child.stdout.destroy());
  expect(await ended).toMatchObject({ status: 0, stderr: "" });
});

test.each(["2048", "teen-shark", "sliding-tiles", "rush-hour"])(
  "threads print the cases of %s in order, with the same plans",
  (puzzle) => {
    const cases = grid(`generate ${puzzle} --seed 1 --cases 30`).stdout;
    const plans = (threads) =>
      jsonLines(grid(`solve ${puzzle} --json --threads ${threads}`, cases)).map(({ status, actions }) => [
        status,
        actions,
      ]);
    expect(plans(1)).toHaveLength(30);
    expect(plans(3)).toEqual(plans(1));
  },
);

test.skipIf(!findProgram("dot"))("--trace writes a tree that Graphviz reads", () => {
  const cwd = folderWith();
  grid("solve 2048 --trace tree.dot", "3\n4 16 2\n8 4 2\n8 16 16", { cwd });
  expect(execFileSync("dot", ["-Tsvg", "tree.dot"], { cwd, encoding: "utf8" })).toMatch(
    /cut: bound.*forestgreen/s,
  );
});

describe("the cache of tables", () => {
  const solveWith = (XDG_CACHE_HOME, board = "1 4 2 6 3 5 7 0 8", flag = " --heuristic patterns") =>
    grid(`solve sliding-tiles${flag}`, board, { env: { XDG_CACHE_HOME } });

  test.each([1, 2])("is read, and rebuilt if damaged, on %i threads", (threads) => {
    const flags = ` --heuristic patterns --threads ${threads}`;
    const home = folderWith();
    expect(solveWith(home, undefined, flags).stdout).toBe("5\n");
    const file = join(home, "grid", readdirSync(join(home, "grid"))[0]);
    const whole = readFileSync(file);
    for (const damaged of [
      whole.subarray(0, 9),
      Buffer.from(whole).fill(0x77, 16),
      Buffer.from(whole).fill(9, 4, 5),
    ]) {
      writeFileSync(file, damaged);
      expect(solveWith(home, undefined, flags).stdout).toBe("5\n");
      expect(readFileSync(file).equals(whole)).toBe(true);
    }
  });

  test("is skipped where it cannot be written", () => {
    const home = folderWith({ grid: "a file is in the way" });
    chmodSync(home, 0o555);
    expect(solveWith(home)).toEqual({ status: 0, stdout: "5\n", stderr: "" });
    chmodSync(home, 0o755);
  });

  test("is filled for a hard board, and not for an easy one", () => {
    const home = folderWith();
    expect([solveWith(home, "5 9 3 7 1 4 2 11 13 6 0 14 8 12 15 10", "").status, readdirSync(home)]).toEqual([
      0,
      [],
    ]);
    expect([solveWith(home, HARD, "").stdout, readdirSync(join(home, "grid")).length]).toEqual(["60\n", 2]);
  });
});
