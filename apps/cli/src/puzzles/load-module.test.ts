import { readdirSync, readFileSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterEach, expect, test, vi } from "vitest";
import { folderWith, startGrid } from "../../../../tests/programs.fixture.ts";
import { loadCompiled, saveCompiled } from "./script-cache.ts";

const PUZZLE = '\nexport default { name: "p", description: "p", parse() {} };';
const printed = async (cwd, file = "main.ts") =>
  (await startGrid(`solve ${file} --help`, "", { cwd }).ended).stderr;
const tsconfig = (folder) => `{ "compilerOptions": { "paths": { "@/*": ["./${folder}/*"] } } } // aliases`;

afterEach(() => vi.unstubAllEnvs());

test.concurrent("every kind of import works, compiled afresh and from the cache", async () => {
  const cwd = folderWith({
    "main.ts": `import { Kind, Box, count, bump } from "./a.js";
      import whole from "./b";
      import { member } from "./folder";
      import data from "./data.json";
      import twice from "./twice.cjs";
      import { old } from "./old.js";
      import native, { named } from "./native.mjs";
      import installed from "installed";
      import path, { basename } from "node:path";
      const { late } = await import("./late.ts");
      bump();
      console.log(Kind.B, new Box(2).size, count, whole.b, member(), data[0], twice(3), old, native, named, installed, late,
        require("./b").b, basename(import.meta.url), path.dirname(__filename) === __dirname);${PUZZLE}`,
    "a.ts": `import "./main.ts"; export enum Kind { A, B } export class Box { constructor(public size: number) {} }
      export let count = 2; export const bump = () => count++;`,
    "b.ts": "export const b = 4;",
    "folder/index.ts": "export default { five: 5, member() { return this.five; } };",
    "data.json": "[6]",
    "twice.cjs": "module.exports = (n) => 2 * n + 1;",
    "old.js": "module.exports = { old: 8 };",
    "native.mjs": "export default 9; export const named = 10;",
    "node_modules/installed/index.js": "module.exports = 11;",
    "late.ts": "export const late = await Promise.resolve(12);",
    "tsconfig.json": '{ "extends": "absent/tsconfig.json" }',
  });
  const expected = "1 2 3 4 5 6 7 8 9 10 11 12 4 main.ts true\n";
  expect([await printed(cwd), await printed(cwd)]).toEqual([expected, expected]);
});

test.concurrent("CommonJS is imported and required in each of its shapes", async () => {
  const cwd = folderWith({
    "main.ts": `import compiled, { two } from "compiled";
      import { three } from "unlisted";
      import { four } from "needs-grid";
      const callable = require("callable");
      console.log(compiled(), two, three(), four, callable(), callable.default(), require("unlisted").default.n,
        [...require("./list.cjs")].length, (await import("unlisted")).three());${PUZZLE}`,
    "node_modules/compiled/index.js":
      "exports.__esModule = true; exports.default = () => 1; exports.two = 2;",
    "node_modules/unlisted/index.js": "module.exports = (() => ({ n: 3, three() { return this.n; } }))();",
    "node_modules/needs-grid/index.js": 'exports.four = require("@grid/search").solve && 4;',
    "node_modules/callable/index.js": "module.exports = () => 5; module.exports.default = () => 6;",
    "list.cjs": "module.exports = [0, 0];",
  });
  expect(await printed(cwd)).toBe("1 2 3 4 5 6 3 2 3\n");
});

test.concurrent("an edit of a file or of its paths takes effect, though size and time stay", async () => {
  const cwd = folderWith({
    "main.ts": `import { n } from "@/n.js"; console.log(n);${PUZZLE}`,
    "a/n.ts": "export const n = 1;",
    "b/n.ts": "export const n = 3;",
  });
  const seen = [];
  for (const [name, text] of [
    ["tsconfig.json", tsconfig("a")],
    ["a/n.ts", "export const n = 2;"],
    ["tsconfig.json", tsconfig("b")],
  ]) {
    writeFileSync(join(cwd, name), text);
    for (const file of ["tsconfig.json", "a/n.ts"]) utimesSync(join(cwd, file), 1, 1);
    seen.push(await printed(cwd));
  }
  expect(seen).toEqual(["1\n", "2\n", "3\n"]);
});

const script = { compiler: "1", path: "/a.ts", isAsync: true, source: "source" };

test("the cache serves only a whole entry for the same script, and keeps 500", () => {
  const home = folderWith({});
  const folder = join(home, "grid/plug-ins");
  vi.stubEnv("XDG_CACHE_HOME", home);
  saveCompiled(script, "first");
  expect([script, { ...script, compiler: "2" }].map(loadCompiled)).toEqual(["first", undefined]);
  const file = join(folder, readdirSync(folder)[0]);
  writeFileSync(file, readFileSync(file, "utf8").replace("first", "worst"));
  expect(loadCompiled(script)).toBeUndefined();
  for (let index = 0; index < 505; index++) saveCompiled({ ...script, path: `/${index}.ts` }, "");
  expect(readdirSync(folder)).toHaveLength(500);
});

test("a cache that cannot be written is skipped", () => {
  vi.stubEnv("XDG_CACHE_HOME", join(folderWith({ file: "" }), "file"));
  saveCompiled(script, "code");
  expect(loadCompiled(script)).toBeUndefined();
});
