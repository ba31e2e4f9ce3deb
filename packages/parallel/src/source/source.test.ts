import { realpathSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { folderWith, ROOT } from "../../../../tests/programs.fixture.ts";
import { loaderAt } from "../load-job.ts";
import { sourceOf } from "./source.ts";

const loader = await loaderAt(undefined);
const FILES = {
  "main.ts": `import "@grid/puzzle";\nimport "node:fs";\nimport type { T } from "./types.ts";\n// import "./unused.js";
    export * from "./lib/rules.js";\nimport "#alias";\nimport "dependency";
    const later = (name: string) => [import("./later"), import("./absent.js"), import(\`./levels/\${name}.js\`)];`,
  "lib/rules.ts":
    'import "../main.ts";\nimport moves from "./moves.json" with { type: "json" };\nimport "./old.cjs";',
  "lib/moves.json": "[1,\n2]",
  "lib/old.cjs": 'require("./older");',
  "lib/older.js": "",
  "later/index.ts": `import { createRequire } from "node:module";
    const load = createRequire(import.meta.url);
    export const limits = load("./limits.json");`,
  "later/limits.json": "{}",
  "levels/one.js": "",
  "aliased.js": "",
  "package.json": '{ "imports": { "#alias": "./aliased.js" } }',
  "types.ts": "",
  "unused.js": "",
  "node_modules/dependency/index.js": "",
};
const digest = async (files, entry = "main.ts") =>
  (await sourceOf(loader, join(folderWith(files), entry))).digest;
const original = await digest(FILES);

test.each(Object.keys(FILES))("an edit of %s counts if the file is imported and local", async (name) => {
  const isSource = !/^(package|types|unused|node_modules)/.test(name);
  expect((await digest({ ...FILES, [name]: `${FILES[name]} ` })) !== original).toBe(isSource);
});

test("the folder, line endings and a byte order mark do not count", async () => {
  const saved = Object.entries(FILES).map(([name, text]) => [
    `deeper/${name}`,
    (name === "package.json" ? "" : "\ufeff") + text.replaceAll("\n", "\r\n"),
  ]);
  expect(await digest(Object.fromEntries(saved), "deeper/main.ts")).toBe(original);
});

test("two files that swap their text are another source", async () => {
  const main = 'import "./a.js"; import "./b.js";';
  expect(await digest({ "main.ts": main, "a.js": "1", "b.js": "2" })).not.toBe(
    await digest({ "main.ts": main, "a.js": "2", "b.js": "1" }),
  );
});

test("a tsconfig's paths are followed, and nothing else in it counts", async () => {
  const tsconfig = (a, b, more = {}) =>
    JSON.stringify({ ...more, compilerOptions: { paths: { a: [a], "@/*": [b] } } });
  const files = {
    "main.ts": 'import "a"; import "@/x.js";',
    "one/x.ts": "1",
    "two/x.ts": "2",
    "tsconfig.json": tsconfig("./one/x.ts", "./two/*"),
  };
  const edits = [
    {},
    { "one/x.ts": "3" },
    { "two/x.ts": "3" },
    { "tsconfig.json": tsconfig("./two/x.ts", "./one/*") },
    { "tsconfig.json": tsconfig("./one/x.ts", "./two/*", { include: ["one"] }) },
  ];
  const digests = await Promise.all(edits.map((edit) => digest({ ...files, ...edit })));
  expect(digests.map((each) => digests.indexOf(each))).toEqual([0, 1, 2, 3, 0]);
  expect(await digest({ ...FILES, "tsconfig.json": "{ broken" })).toBe(original);
});

const REFUSED_BY_ESBUILD = {
  "main.ts": `import "./sloppy.cjs"; import { createRequire } from "node:module";
    export * from './passed-on.js'; import "@/aliased.js"; // import "./absent.js"
    class Rules { constructor(@inject() size: number) {} }
    const load = createRequire(import.meta.url); load("./by-hand.json");
    const later = (n: number) => [import("./broken.ts"), import(\`./levels/\${String(n)}.js\`), import(\`./none/\${n}.js\`)];`,
  "sloppy.cjs": 'var package = require("./required"); with (package) {}',
  "broken.ts": 'import "./behind-broken.ts"; const = ;',
  "tsconfig.json": '{ "compilerOptions": { "paths": { "@/*": ["./lib/*"] } } }',
  "required.js": "",
  "passed-on.ts": "",
  "lib/aliased.ts": "",
  "by-hand.json": "{}",
  "behind-broken.ts": "",
  "levels/1.js": "",
  "unused.js": "",
};

test("the imports of a file that esbuild refuses still count", async () => {
  const folder = realpathSync(folderWith(REFUSED_BY_ESBUILD));
  const { files } = await sourceOf(loader, join(folder, "main.ts"));
  const expected = Object.keys(REFUSED_BY_ESBUILD).filter((name) => !/^(tsconfig|unused)/.test(name));
  expect(Object.keys(files).sort()).toEqual(expected.map((name) => join(folder, name)).sort());
});

test("a built-in puzzle has none, by its name or its file", async () => {
  for (const name of ["@grid/game-2048", join(ROOT, "packages/rush-hour/dist/index.js")])
    expect(await sourceOf(loader, name)).toBeUndefined();
});

test("a plug-in that changes under a process is refused", async () => {
  const path = join(folderWith({ "main.js": "1" }), "main.js");
  await sourceOf(loader, path);
  writeFileSync(path, "2");
  await expect(sourceOf(loader, path)).rejects.toThrow("has changed since");
});
