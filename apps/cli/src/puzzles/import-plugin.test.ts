import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { folderWith, jsonLines, startGrid } from "../../../../tests/programs.fixture.ts";

const plugin = (
  members = "",
  extras = "",
) => `import { definePuzzle, defineProblem, readNumbers } from "@grid/puzzle";
import { dfs } from "@grid/search";
export default definePuzzle({
  name: "climb", description: "Climb the stairs.",
  options: { longestStride: { description: "the most stairs at once", default: 2, min: 1, integer: true } },
  strategies: [dfs({ name: "mine" })], ${extras}
  parse(text, { longestStride }) {
    const top = readNumbers(text).integer("the top");
    return defineProblem({
      objective: "minimize", initial: 0, isGoal: (n) => n === top, key: (n) => n, apply: (n, by) => n + by,
      actions: (n) => [1, longestStride].filter((by) => n + by <= top),
      ${members}
    });
  },
});`;

const grid = (args, input, place) => startGrid(args, input, place).ended;
const run = (args, source, file = "climb.ts", input = "6") =>
  grid(args, input, { cwd: folderWith({ [file]: source }) });

describe.concurrent("a plug-in", () => {
  test.each(["climb.ts", "climb.js", "climb.mjs"])(
    "%s runs with nothing installed, on threads too",
    async (file) => {
      expect(await run(`solve ${file}`, plugin(), file)).toEqual({ status: 0, stdout: "3\n", stderr: "" });
      expect(
        (await run(`solve ./${file} --longest-stride 3 --strategy mine --threads 2`, plugin(), file)).stdout,
      ).toBe("2\n");
    },
  );

  test("an installed package is found by its name, on threads too", async () => {
    const files = {
      "node_modules/climb/package.json": '{ "type": "module", "exports": { "import": "./main.js" } }',
      "node_modules/climb/main.js": plugin(),
    };
    for (const args of ["count climb", "count climb --threads 2"])
      expect((await grid(args, "6", { cwd: folderWith(files) })).stdout).toBe("13\n");
  });

  test("a failure to load on a thread keeps its exit status", async () => {
    const source = `import { rmSync } from "node:fs";\nrmSync("climb.js", { force: true });\n${plugin()}`;
    expect(await run("solve climb.js --strategy mine --threads 2", source, "climb.js")).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/^grid: cannot load climb.js/),
    });
  });

  test("a plug-in's options and strategies reach --help and compare", async () => {
    expect((await run("solve climb.ts --help", plugin())).stdout).toContain("--longest-stride <N>");
    expect(await run("compare climb.ts", plugin())).toMatchObject({
      status: 0,
      stdout: expect.stringMatching(/^mine +optimal +3 /m),
    });
  });

  test("compare sees proofs that disagree, but not rounding or a negative step", async () => {
    expect(await run("compare climb.ts", plugin("bound: (n) => (n === 2 ? 9 : 0),"))).toMatchObject({
      status: 1,
      stderr: expect.stringContaining("disagree"),
    });
    expect(
      (
        await run(
          "compare climb.ts",
          plugin("step: (_, by) => by * 0.1 + 1e-17, bound: (n) => (top - n) * 0.1,"),
        )
      ).status,
    ).toBe(0);
    expect(
      (await run("compare climb.ts", plugin("step: (n, by) => (n === 1 ? -4 : 4 - by),"), "climb.ts", "2"))
        .status,
    ).toBe(0);
  });

  test.each([
    ["a syntax error", "const a = 1;\nconst b = ;", /syntax error.*climb\.ts:2/s],
    ["a wrong export", "export const puzzle = 1;", /climb\.ts is not a plug-in.*exports puzzle/],
    ["a missing import", 'import "./gone.ts";', /gone\.ts.*climb\.ts/s],
    [
      "an exception",
      plugin("step: (n) => (n as never)[0].oops,"),
      /TypeError.*\n +at .*climb\.ts:12:\d+\)?\n$/,
    ],
    ["a NaN", plugin("step: () => NaN,"), /step\(\) must return/],
  ])("%s points at the user's code", async (_, source, message) => {
    expect(await run("solve climb.ts", source)).toMatchObject({
      status: 4,
      stderr: expect.stringMatching(message),
    });
  });

  test("check names the method, the actions and the two values", async () => {
    const source = plugin("bound: (n) => (n === 2 ? 9 : 0),", 'examples: [{ name: "Six", input: "6" }],');
    const checked = await run("check climb.ts --json", source);
    expect([checked.status, jsonLines(checked)]).toMatchObject([
      1,
      [{ findings: [{ method: "bound", actions: ["2"], values: [9, 2] }] }],
    ]);
    expect(
      (await run("check climb.ts", plugin("", 'examples: [{ name: "Six", input: "6", score: 4 }],'))).stdout,
    ).toContain("states the score 4");
  });

  test.each([
    "2048",
    "teen-shark",
    "sliding-tiles",
    "rush-hour",
    "docs/examples/knapsack.ts",
    "docs/examples/queens.ts",
  ])("%s passes check", async (puzzle) => {
    expect(await grid(`check ${puzzle} --max-moves 4000 --cases 4`)).toMatchObject({
      status: 0,
      stdout: expect.stringContaining("No faults found"),
    });
  });

  test("grid new writes a puzzle that works, and overwrites nothing", async () => {
    const cwd = folderWith({ "taken/README.md": "mine" });
    expect((await grid("new hops", "", { cwd })).status).toBe(0);
    expect((await grid("solve hops/src/index.ts hops/example.txt", "", { cwd })).stdout).toBe("3\n");
    expect((await grid("check hops/src/index.ts", "", { cwd })).status).toBe(0);
    expect(
      (await Promise.all(["new taken", "new Bad$Name"].map((args) => grid(args, "", { cwd })))).map(
        ({ status }) => status,
      ),
    ).toEqual([2, 2]);
    expect(readFileSync(join(cwd, "taken/README.md"), "utf8")).toBe("mine");
  });
});
