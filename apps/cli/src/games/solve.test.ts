import { describe, expect, test } from "vitest";
import { folderWith, jsonLines, startGrid } from "../../../../tests/programs.fixture.ts";
import { nim, ownStrategy, withNim } from "./nim.fixture.ts";

const grid = (args, input, place) => startGrid(args, input, place).ended;
const LOST_ENDING = "2252576253462244111563365343671351441";

describe.concurrent("grid solve on a game", () => {
  test("prints each position's score, whatever is stated", async () => {
    expect(await grid("solve connect-four", `4433 7\n${LOST_ENDING}\n`)).toEqual({
      status: 0,
      stdout: "18\n-1\n",
      stderr: "",
    });
  });

  test("--show draws the best line, and --json names it", async () => {
    expect((await withNim("solve nim.ts --show", "3")).stdout).toBe(
      "1\n\nstart\n|||\n\nmove 1, max: 3 (score 1)\nnone\n",
    );
    expect(jsonLines(await withNim("solve nim.ts --json", "3\n0"))).toMatchObject([
      { puzzle: "nim", status: "optimal", score: 1, proven: true, action: "3", actions: ["3"] },
      { score: -1, action: null, actions: [] },
    ]);
  });

  test.each([
    ["--depth 2", "the depth limit"],
    ["--node-limit 50", "the node limit"],
    ["--seed 3 --node-limit 50 --stats", "mcts: expanded"],
  ])("%s gives an estimate", async (flags, words) => {
    expect(await grid(`solve connect-four ${flags}`, "44")).toMatchObject({
      status: 3,
      stderr: expect.stringContaining(words),
    });
  });

  test("--all-moves lists every move, the best first", async () => {
    expect(await withNim("solve nim.ts --all-moves", "6")).toMatchObject({
      status: 0,
      stdout: "2   1\n1  -1\n3  -1\n",
    });
    const limited = await grid("solve connect-four --all-moves --depth 2 --json", "44");
    const [{ status, moves, depth }] = jsonLines(limited);
    expect([limited.status, status, moves.length, depth]).toEqual([3, "feasible", 7, 2]);
  });

  test("a strategy's option is a flag, which implies it", async () => {
    expect((await grid("solve connect-four --playouts 20 --stats", "44")).stderr).toContain("mcts: expanded");
    const own = `strategies: [{ name: "mine", optionSpecs: { guess: { description: "the score", default: 0 } },
      withOptions: ({ guess }) => ({ name: "mine", *search(rules, run) { run.report({ score: guess, proven: false, line: [1], depth: 1 }); } }),
      *search() {} }],`;
    expect((await withNim("solve nim.ts --guess 7", "6", nim("", own))).stdout).toBe("7\n");
  });

  test("a plug-in's own option keeps a name that a built-in strategy has too", async () => {
    const source = nim("", 'options: { cutoff: { description: "unused", default: 5 } },');
    expect(await withNim("solve nim.ts --cutoff 9", "6", source)).toMatchObject({ status: 0, stdout: "1\n" });
  });

  test.each(["solve", "play", "check"])("%s tells a game with no turn so", async (command) => {
    const { status, stderr } = await withNim(`${command} nim.ts four.txt`, "", nim("turn: undefined,"));
    expect([status > 0, stderr]).toEqual([true, expect.stringContaining("a game, with a turn method")]);
  });

  test("Ctrl-C prints the estimate so far", async () => {
    const { child, output, ended } = startGrid("solve connect-four", "4433\n1\n4433\n");
    await expect.poll(() => output.stdout, { timeout: 60_000 }).toBe("18\n");
    child.kill("SIGINT");
    expect(await ended).toMatchObject({ status: 130, stdout: expect.stringMatching(/^18\n\S+\n$/) });
  });

  test("a bad position is named by its line, even the first", async () => {
    expect(await withNim("solve nim.ts --strategy alpha-beta", "x\n4\n")).toMatchObject({
      status: 2,
      stdout: "unknown\n-1\n",
      stderr: expect.stringContaining("line 1"),
    });
    expect((await withNim("solve nim.ts --strategy mcts", "x")).stderr).toContain("the matches");
  });

  test.each([
    ["solve connect-four --threads 2", "one thread"],
    ["solve connect-four --job a", "--job is for puzzles"],
    ["solve connect-four --width 3", "--width is for a puzzle's strategy"],
    ["solve connect-four --strategy dfs", "no strategy for games"],
    ["solve connect-four --strategy auto --playouts 9", "--playouts is for mcts, not auto"],
    ["solve connect-four --cutoff 2", "--cutoff to be a number from 0 to 1"],
    ["solve 2048 --all-moves", "--all-moves is for games"],
    ["solve nim.ts --all", "--all is for puzzles"],
    ["count nim.ts", "count is for puzzles"],
    ["solve 2048 --depth 3", "--depth is for games"],
  ])("%s is refused", async (args, words) => {
    expect(await withNim(args, "4")).toEqual({
      status: 2,
      stdout: "",
      stderr: expect.stringContaining(words),
    });
  });

  test("an installed package is solved, checked and played by its name", async () => {
    const cwd = folderWith({
      "node_modules/nim/package.json": '{ "type": "module", "exports": { "import": "./main.js" } }',
      "node_modules/nim/main.js": nim(),
    });
    expect((await grid("solve nim", "4\n5\n", { cwd })).stdout).toBe("-1\n1\n");
    expect((await grid("check nim", "", { cwd })).stdout).toContain("No faults found in nim");
    expect(jsonLines(await grid("play nim --json --seed 4 --depth 9", "", { cwd }))).toEqual([
      { score: 1, moves: 3, seed: 4 },
    ]);
  });

  test("a puzzle with a turn of its own is still a puzzle, and only its own case is parsed, once", async () => {
    const source = `export default { name: "p", description: "", parse(text) {
      console.log("parsing", text);
      return { objective: "minimize", initial: 0, turn: () => "max", actions: () => [1], apply: (n) => n + 1, isGoal: (n) => n === 2 };
    } };`;
    expect(await withNim("solve nim.ts", "a", source)).toEqual({
      status: 0,
      stdout: "2\n",
      stderr: "parsing a\n",
    });
    expect(await withNim("play nim.ts", "", source)).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("is a puzzle"),
    });
  });
});

describe.concurrent("the other commands on a game", () => {
  test.each([
    ["key", nim("key: ({ left }) => left,")],
    ["key", nim("key: ({ left }) => left,", 'examples: [{ name: "one", input: "1" }],')],
    ["value", nim("value: () => NaN,")],
    ["examples", nim("", 'examples: [{ name: "four", input: "4", score: 1 }],')],
    ["mine", nim("", ownStrategy({ score: 1, proven: false, line: [7] }))],
    ["mine", nim("", ownStrategy({ score: -1, proven: true, line: [2] }))],
    ["parse", nim("", 'examples: [{ name: "four", input: "4" }],').replace('text.trim() === ""', "false")],
  ])("check finds a fault in %s", async (method, source) => {
    const run = await withNim("check nim.ts --json", "", source);
    expect(run.status, run.stderr).toBe(1);
    expect(jsonLines(run)[0].findings).toMatchObject([{ method }]);
  });

  test.each(["connect-four", "real-2048"])("check passes %s", async (name) => {
    expect((await grid(`check ${name} --cases 1 --max-moves 2000`)).status).toBe(0);
  });

  test("compare finds proofs that disagree", async () => {
    const source = nim("", ownStrategy({ score: 5, proven: true, line: [1] }));
    expect((await withNim("compare nim.ts", "5")).status).toBe(0);
    expect(await withNim("compare nim.ts", "5", source)).toMatchObject({
      status: 1,
      stderr: expect.stringContaining("mine proves 5"),
    });
  });

  test("test, stress and replay judge scores and moves", async () => {
    expect(await grid("test connect-four", "4433 18\n4433 17\n")).toMatchObject({
      status: 1,
      stdout: expect.stringMatching(/: ok: .*\n.*: FAIL: /),
    });
    const stressed = await withNim(
      ["stress", "nim.ts", "--json", "--", process.execPath, "-p", "0"],
      "",
      nim("", 'generate: () => "3",'),
    );
    expect(jsonLines(stressed)).toMatchObject([{ fault: "wrong answer", expected: 1, actions: ["3"] }]);
    expect((await withNim("replay nim.ts --actions 2,3", "5")).stdout).toMatch(/\nscore -1\n$/);
    expect(await withNim("replay nim.ts --actions 3,3", "5")).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('move 2, "3", is illegal'),
    });
  });
});
