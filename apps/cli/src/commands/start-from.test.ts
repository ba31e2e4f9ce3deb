import { join } from "node:path";
import { test } from "vitest";
import { folderWith, jsonLines, startGrid } from "../../../../tests/programs.fixture.ts";

const BOARD = "2\n2 2\n4 0\n";
const TILES = "1 2 5\n3 4 0\n6 7 8\n";
const run = (args, input, plans) =>
  startGrid(`solve ${args} --start-from ${join(folderWith({ plans }), "plans")}`, input).ended;
const records = (...plans) => plans.map((actions) => `${JSON.stringify({ actions })}\n`).join("");

test.concurrent.for(["", " --threads 2", " --threads 3"])(
  "each case has its own start:%s",
  async (flags, { expect }) => {
    const plans = [["left", "down"], null, ["left"], ["left", "down"]];
    const ended = await run(`2048 --json${flags}`, BOARD.repeat(4), records(...plans));
    const results = jsonLines(ended);
    expect(results.map(({ score, foundBy }) => [score, foundBy === "start"])).toEqual([
      [8, true],
      [8, false],
      [8, false],
      [8, true],
    ]);
    expect(results[3].actions).toEqual(plans[0]);
  },
);

test.concurrent("moves are read as replay reads them, and --stats credits them", async ({ expect }) => {
  expect(await run("2048 --stats", BOARD, "\uFEFFL,\r\ndown\r\n")).toMatchObject({
    status: 0,
    stdout: "8\n",
    stderr: expect.stringMatching(/\nplan from start, bound from [\w-]+, gap 0%\n$/),
  });
});

test.concurrent.for(["", " --threads 2"])(
  "--repair follows the moves that are legal:%s",
  async (flags, { expect }) => {
    const args = `sliding-tiles --json --node-limit 0 --repair${flags}`;
    const [{ actions }] = jsonLines(await startGrid("solve sliding-tiles --json", TILES).ended);
    const ended = await run(args, TILES, `${actions[0]}, sideways, ${actions.slice(1).join(" ")}\n`);
    expect(jsonLines(ended)).toMatchObject([{ actions, foundBy: "start" }]);
    expect(ended.stderr).toContain("the repaired start has 3 moves");
  },
);

test.concurrent("--repair needs a start", async ({ expect }) => {
  expect(await startGrid("solve 2048 --repair", BOARD).ended).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("--repair is for --start-from"),
  });
});

test.concurrent.for([
  ["--seed 7", 0, "8\n"],
  ["--seed 7 --strategy lns --threads 2", 0, "8\n"],
  ["--seed 7 --strategy dfs", 2, ""],
])("a puzzle with %s", async ([flags, status, stdout], { expect }) => {
  expect(await startGrid(`solve 2048 ${flags}`, BOARD).ended).toMatchObject({ status, stdout });
});

test.concurrent("--stop-at takes a gap", async ({ expect }) => {
  const ended = await run("2048 --json --stop-at 50%", BOARD, "left");
  expect(jsonLines(ended)).toMatchObject([{ score: 4, bound: 8, gap: 0.5, stoppedBy: "target" }]);
});

test.concurrent.for([
  ["2048", BOARD, "left\nsideways", 'plans, line 2: move 2, "sideways", is illegal: expected a move such as'],
  [
    "2048",
    BOARD + BOARD,
    records([], ["left down"]),
    'line 2: case 2: move 1, "left down", is illegal: expected a move such as',
  ],
  ["2048", BOARD + BOARD, records([]), "plans: expected 2 lines of --json, one for each case, but found 1"],
  [
    "sliding-tiles",
    "1 0 2 3",
    "3",
    "line 1: the plan is unfinished: expected a goal, but found none after its 1 move",
  ],
  ["2048 --all", BOARD, "left", "Leave out --start-from"],
  ["2048 --stop-at -2%", BOARD, "left", "a gap of 0% or more"],
])("%s refuses bad input before any search: %#", async ([args, input, plans, message], { expect }) => {
  expect(await run(args, input, plans)).toMatchObject({
    status: 2,
    stdout: "",
    stderr: expect.stringContaining(message),
  });
});
