import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "vitest";
import { grid, HERE, jsonLines, newFolder, readJson } from "./processes.fixture.ts";

// Besides the exit status, a transcript may state of standard output:
//   stdout        all of it
//   lines, words  some that it holds
//   json          an object for each line, with at least these values
//   among         objects that some line matches
//   fields        paths that every line has
for (const transcript of readJson(join(HERE, "transcripts.json"))) {
  const { command, input, status, stdout, lines, words, json, among = [], fields = [] } = transcript;
  test.concurrent(`grid ${command} exits ${status}`, async ({ expect }) => {
    const run = await grid(command, { input });
    expect(run.status, run.stderr).toBe(status);
    if (stdout !== undefined) expect(run.stdout).toBe(stdout);
    if (lines) expect(run.stdout.split("\n")).toEqual(expect.arrayContaining(lines));
    if (words) expect(run.stdout.split(/\s+/)).toEqual(expect.arrayContaining(words));
    if (json) expect(jsonLines(run.stdout)).toMatchObject(json);
    for (const one of among) expect(jsonLines(run.stdout)).toContainEqual(expect.objectContaining(one));
    for (const field of fields) for (const line of jsonLines(run.stdout)) expect(line).toHaveProperty(field);
  });
}

test.concurrent("grid new makes a plug-in that passes grid check", async ({ expect }) => {
  const cwd = newFolder();
  expect(await grid("new fresh", { cwd })).toMatchObject({ status: 0 });
  expect(await grid("check fresh/src/index.ts --seed 1 --cases 1", { cwd })).toMatchObject({ status: 0 });
});

test.concurrent("--trace writes a graph", async ({ expect }) => {
  const cwd = newFolder();
  const run = await grid("solve 2048 --trace tree.dot", { cwd, input: "2\n2 2\n4 0\n" });
  expect(run).toMatchObject({ status: 0, stdout: "8\n" });
  expect(readFileSync(join(cwd, "tree.dot"), "utf8")).toContain("digraph");
});
