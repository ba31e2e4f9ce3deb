import { expect, test } from "vitest";
import { folderWith, grid } from "../../../../tests/programs.fixture.ts";

const walk = (noSolution) => `export default {
  name: "walk", description: "", noSolution: ${noSolution},
  split: (text) => [{ text: text.trim(), line: 1, answer: -1 }],
  parse: (text) => ({ objective: "minimize", initial: 0, isGoal: (at) => text[at] === "E",
    actions: (at) => (at < text.length ? ["R"] : []), apply: (at) => at + 1 }),
  draw: (at, { text }) => text.slice(0, at) + "@" + text.slice(at + 1),
};`;
const cwd = folderWith({ "walk.mjs": walk('"-1"'), "other.mjs": walk("() => 1") });

test.each([
  ["solve ./walk.mjs", "...", 0, "-1\n"],
  ["solve ./walk.mjs --no-solution NO", "...", 0, "NO\n"],
  ["test ./walk.mjs", "...", 0, "ok: Grid -1"],
  ["solve ./other.mjs", "...", 1, "infeasible\n"],
  ["solve ./walk.mjs --show", "..E", 0, ".@E"],
  ["replay ./walk.mjs --actions R", "..E", 0, ".@E"],
])("%s on %s", (args, input, status, output) => {
  expect(grid(args, input, { cwd })).toMatchObject({ status, stdout: expect.stringContaining(output) });
});
