import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "vitest";
import { grid, HERE, jsonLines, newFolder, readJson } from "./processes.fixture.ts";

// Besides the exit status, a transcript may state of standard output:
//   stdout  all of it
//   lines   some that it holds
//   json    an object for each line, with at least these values
//   among   objects that some line matches
//   fields  paths that every line has
for (const transcript of readJson(join(HERE, "transcripts.json"))) {
  const { command, input, status, stdout, lines, json, among = [], fields = [] } = transcript;
  test.concurrent(`grid ${command} exits ${status}`, async ({ expect }) => {
    const run = await grid(command, { input });
    expect(run.status, run.stderr).toBe(status);
    if (stdout !== undefined) expect(run.stdout).toBe(stdout);
    if (lines) expect(run.stdout.split("\n")).toEqual(expect.arrayContaining(lines));
    if (json) expect(jsonLines(run.stdout)).toMatchObject(json);
    for (const one of among) expect(jsonLines(run.stdout)).toContainEqual(expect.objectContaining(one));
    for (const field of fields) for (const line of jsonLines(run.stdout)) expect(line).toHaveProperty(field);
  });
}

test.concurrent("a seed and a depth give the same game of 2048", async ({ expect }) => {
  const play = () => grid("play 2048 --seed 7 --depth 1 --json");
  const [one, again] = await Promise.all([play(), play()]);
  expect(one.status, one.stderr).toBe(0);
  expect(jsonLines(one.stdout)).toMatchObject([{ seed: 7, score: expect.any(Number) }]);
  const outcome = ({ stdout }) => jsonLines(stdout).map(({ score, moves }) => [score, moves]);
  expect(outcome(again)).toEqual(outcome(one));
});

test.concurrent("a plug-in's imports follow the paths of its tsconfig.json", async ({ expect }) => {
  const cwd = newFolder();
  mkdirSync(join(cwd, "rules"));
  const files = {
    "tsconfig.json": JSON.stringify({ compilerOptions: { paths: { "@rules/*": ["./rules/*"] } } }),
    "rules/worth.ts": "export const worth: number = 7;",
    "main.ts": `import { worth } from "@rules/worth";
      const problem = { objective: "maximize", initial: 0, actions: () => [], apply: () => 0, value: () => worth };
      export default { name: "worth", description: "Seven.", parse: () => problem };`,
  };
  for (const [name, text] of Object.entries(files)) writeFileSync(join(cwd, name), text);
  expect(await grid("solve main.ts", { cwd, input: "0\n" })).toMatchObject({ status: 0, stdout: "7\n" });
});
