import { once } from "node:events";
import { expect, test } from "vitest";
import { folderWith, grid, jsonLines, startGrid } from "../../../../tests/programs.fixture.ts";

/** The ways across N × N blocks. With N below 0 there is no move. */
const blocks = (members = "", rest = "") => `export default {
  name: "blocks", description: "", ${rest}
  split: (text) => text.trim().split("\\n").map((text, index) => ({ text, line: index + 1 })),
  parse: (text, options) => { const n = Number(text); return { objective: "minimize", initial: [0, 0],
    actions: ([x, y]) => [...(x < n ? ["E"] : []), ...(y < n ? ["N"] : [])],
    apply: ([x, y], way) => (way === "E" ? [x + 1, y] : [x, y + 1]),
    isGoal: ([x, y]) => x === n && y === n, key: (state) => state, ${members} } },
};`;
const cwd = folderWith({
  "even.mjs": blocks(),
  "hilly.mjs": blocks('step: ([x], way) => (way === "N" ? -x : 0)'),
  "keyless.mjs": blocks("key: undefined"),
  "loops.mjs": blocks('actions: () => ["stay", "go"], apply: (at, way) => (way === "go" ? [n, n] : at)'),
  "own.mjs": blocks(
    "step: () => options.top + options.best",
    'options: { top: { default: 1, description: "" }, best: { default: 0, description: "" } },',
  ),
});

test.each([
  ["count ./even.mjs --best", "3", 0, "20\n"],
  ["count ./even.mjs --best --node-limit 2", "3", 3, "unknown\n"],
  ["count ./hilly.mjs --states", "3", 0, "16\n"],
  ["solve ./hilly.mjs --top 2", "2", 0, "-4 E E N N\n-3 E N E N\n"],
  ["solve ./loops.mjs --top 2 --loopless", "1", 0, "1 go\n"],
  ["solve ./even.mjs --all", "1\n-1", 1, "2 E N\n2 N E\n\ninfeasible\n"],
  ["solve ./even.mjs --top 2 --no-solution NO", "-1", 0, "NO\n"],
  ["solve --top 5 --best 2 ./own.mjs", "1", 0, "14\n"],
  ["count --best 2 ./own.mjs", "1", 0, "2\n"],
  ["solve ./own.mjs --top 5 --all", "1", 0, "10 E N\n10 N E\n"],
])("%s", (args, input, status, stdout) => {
  expect(grid(args, input, { cwd })).toMatchObject({ status, stdout });
});

test("JSON has the details", () => {
  expect(jsonLines(grid("count ./hilly.mjs --best --json", "2", { cwd }))).toMatchObject([
    { count: "1", score: -4, states: 5, complete: true },
  ]);
  expect(jsonLines(grid("solve ./hilly.mjs --all --json", "1", { cwd }))).toMatchObject([
    { case: 1, score: -1, actions: ["E", "N"] },
    { case: 1, count: "1", complete: true },
  ]);
});

test.each([
  ["solve 2048 --top 2 --threads 2", "--top runs on one thread"],
  ["count 2048 --best --job mine", "not on a cluster"],
  ["solve 2048 --all --width 3", "Leave out --width"],
  ["solve 2048 --loopless", "--loopless is for --top"],
  ["count ./keyless.mjs --states", "--states needs a problem with a key"],
])("%s is refused", (args, message) => {
  expect(grid(args, "1", { cwd })).toMatchObject({ status: 2, stderr: expect.stringContaining(message) });
});

test("the time limit ends a list too long to print", () => {
  expect(grid("solve ./even.mjs --all --time-limit 100ms", "20", { cwd }).status).toBe(3);
});

test.each(["solve ./even.mjs --all", "count ./even.mjs --states"])("Ctrl-C ends %s", async (args) => {
  const { child, ended } = startGrid(args, args.startsWith("solve") ? "20" : "1\n100000", { cwd });
  await once(child.stdout, "data");
  child.kill("SIGINT");
  expect(await ended).toMatchObject({ status: 130, stderr: expect.stringContaining("interrupted") });
});

test("a hint is printed once", () => {
  const { stderr } = grid("solve ./keyless.mjs --node-limit 100000", "30\n30", { cwd });
  expect(stderr.match(/^grid: .*same states/gm)).toHaveLength(1);
});
