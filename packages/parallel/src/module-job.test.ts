import { spawnSync } from "node:child_process";
import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { Pool, solveParallel } from "@grid/parallel";
import { idaStar, solve } from "@grid/search";
import { afterAll, expect, test, vi } from "vitest";
import { folderWith, ROOT } from "../../../tests/programs.fixture.ts";
import { moduleOf, PANCAKES, QUEENS } from "./modules.fixture.ts";

const pool = new Pool({ threads: 2 });
afterAll(() => pool.close());

const STACK = [0, 2, 4, 1, 6, 3, 8, 5, 10, 7, 9];

test("a module's problem has the plan of one thread", async () => {
  const job = { module: moduleOf(PANCAKES), input: STACK };
  const { status, actions } = solve((await import(job.module)).default(STACK), { strategy: idaStar() });
  expect(await pool.solve(job, { strategy: "ida-star" })).toMatchObject({ status, actions });
  expect(await pool.solveOnOneThread(job, { strategy: "ida-star" })).toMatchObject({ status, actions });
});

test("its function may be asynchronous, and may change its input", async () => {
  const module = moduleOf(QUEENS.replace("(size) => (", "(sizes, size = sizes.pop()) => ("));
  const input = [6, 8];
  expect([(await pool.count({ module, input })).count, input]).toEqual([92n, [6, 8]]);
});

test.each([
  [{ initial: 0, actions: () => [] }, {}, /found a problem.*\{ module: new URL/],
  [{ name: "p", parse: () => 0 }, {}, /found a plug-in.*\{ puzzle: new URL/],
  [{ puzzle: { parse: () => 0 }, input: "" }, {}, /found a plug-in/],
  [{ module: () => 0 }, {}, /by a URL or a path/],
  [undefined, {}, /expected a job/],
  [{ module: moduleOf(QUEENS), input: { cost: () => 1 } }, {}, /input to be plain data/],
  [{ module: moduleOf("export default {}") }, {}, /export default \(input\) => problem/],
  [{ module: moduleOf(QUEENS), input: 4 }, { strategy: idaStar() }, /\{ strategy: "ida-star"/],
])("a wrong call is shown the right one: %#", async (job, options, message) => {
  await expect(solveParallel(job, options)).rejects.toThrow(message);
});

test.each([
  ["module", ["--import", "tsx"]],
  ["module", [join(ROOT, "node_modules/tsx/dist/cli.mjs")]],
  ["commonjs", [join(ROOT, "node_modules/tsx/dist/cli.mjs")]],
])("TypeScript loads on every thread under tsx, in a package of type %s: %#", (type, args) => {
  const cwd = folderWith({
    "package.json": JSON.stringify({ type }),
    "queens.ts": QUEENS.replace("(size)", "(size: number)"),
    "main.mts": `import { Pool } from "@grid/parallel";
      const pool: Pool = new Pool({ threads: 2 });
      console.log(String((await pool.count({ module: new URL("./queens.ts", import.meta.url), input: 6 })).count));
      await pool.close();`,
  });
  symlinkSync(join(ROOT, "node_modules"), join(cwd, "node_modules"));
  const { stdout, stderr } = spawnSync(process.execPath, [...args, "main.mts"], { cwd, encoding: "utf8" });
  expect(stdout, stderr).toBe("4\n");
});

test("an option inside a job is named, and one in its place is not", async () => {
  const warn = vi.spyOn(console, "warn").mockImplementation(() => undefined);
  const job = { module: moduleOf(QUEENS), input: 6, nodeLimit: 1 };
  const options = () => ({ checkpoint: join(folderWith(), "deep.grid") });
  await pool.count(job, options());
  await pool.solve(job, { ...options(), strategy: "beam" });
  expect(warn.mock.calls.flat()).toEqual([expect.stringMatching(/"nodeLimit".*second argument/)]);
  warn.mockRestore();
});

test("a module that only the caller's thread can import says what to do", async () => {
  const module = moduleOf(`enum Size { Six = 6 }\n${QUEENS}`, "queens.ts");
  await expect(pool.count({ module, input: 6 })).rejects.toThrow(/cannot import.*Compile it to JavaScript/s);
});
