import { spawn } from "node:child_process";
import { once } from "node:events";
import { fileURLToPath } from "node:url";
import { test } from "vitest";
import { folderWith } from "../../../../tests/programs.fixture.ts";

const GRID = fileURLToPath(new URL("../../bin/grid.js", import.meta.url));
const FILES = {
  "cases.txt": "2\n2 2\n0 0\n=> 4\n2\n2 2\n4 0\n=> 2\n",
  "stuck.txt": "0 2 1 3\n",
  "wrong.mjs": `export default {
    name: "wrong", description: "States a wrong score", examples: [{ name: "One", input: "1", score: 5 }],
    parse: () => ({ objective: "minimize", initial: 1, actions: (n) => (n ? [1] : []), apply: () => 0, isGoal: (n) => !n }),
  };`,
};

test.concurrent.for([
  [["test", "2048", "cases.txt"], 1],
  [["stress", "2048", "--seed", "1", "--", process.execPath, "--version"], 1],
  [["check", "./wrong.mjs"], 1],
  [["solve", "sliding-tiles", "stuck.txt"], 0],
  [["generate", "2048"], 0],
])("with no reader, %j exits with %i", async ([args, status], { expect }) => {
  const child = spawn(process.execPath, [GRID, ...args], {
    cwd: folderWith(FILES),
    stdio: ["ignore", "pipe", "ignore"],
  });
  child.stdout.destroy();
  expect((await once(child, "exit"))[0]).toBe(status);
});
