import { expect, test } from "vitest";
import { folderWith, startGrid } from "../../../../tests/programs.fixture.ts";

const RULES = `export let toll = () => 0; export let size = 0;
  export function raise() { toll = () => 1; size = 1; }`;
const WITH_DEFAULT = `${RULES} export default {};`;
/** Node cannot load a file that starts so, since no library is installed. */
const GIVEN = 'import "@grid/search";';
/** It reads each export before the change too, which is when a copy would be taken. */
const reader = (path) => `import { raise, size, toll } from "${path}"; import * as all from "${path}";
  const read = () => [toll(), size, all.toll(), all.size].join("");
  const before = read(); raise(); export const seen = before + read();`;
const installed = (name, files) => ({
  [`node_modules/${name}/package.json`]: '{ "type": "module", "exports": "./index.js" }',
  ...Object.fromEntries(Object.entries(files).map(([file, text]) => [`node_modules/${name}/${file}`, text])),
});

/** Each way from a plug-in to an `export let`, by the file that reads it. */
const ROUTES = {
  "typescript.ts": { "typescript.ts": reader("./a.ts"), "a.ts": WITH_DEFAULT },
  "native.ts": { "native.ts": reader("./b.mjs"), "b.mjs": RULES },
  "default.ts": { "default.ts": reader("./c.mjs"), "c.mjs": WITH_DEFAULT },
  "passed-on.ts": {
    "passed-on.ts": reader("./d.ts"),
    "d.ts": 'export * from "./d.mjs";',
    "d.mjs": WITH_DEFAULT,
  },
  "package.ts": { "package.ts": reader("e"), ...installed("e", { "index.js": WITH_DEFAULT }) },
  "required.ts": {
    "required.ts": 'export const { seen } = require("./f.ts");',
    "f.ts": reader("f"),
    ...installed("f", { "index.js": RULES }),
  },
  "inside-package.ts": {
    "inside-package.ts": 'export { seen } from "g";',
    ...installed("g", { "index.js": GIVEN + reader("./rules.js"), "rules.js": RULES }),
  },
  "only-a-module.ts": {
    "only-a-module.ts": `${reader("./j.ts")} import.meta;`,
    "j.ts": `${RULES} import.meta;`,
  },
  "data.ts": { "data.ts": reader(`data:text/javascript,${encodeURIComponent(RULES)}`) },
  "imported-then-required.ts": {
    "imported-then-required.ts": `import { raise } from "./k.mjs"; const all = require("./k.mjs");
      const read = () => [all.toll(), all.size].join("").repeat(2);
      const before = read(); raise(); export const seen = before + read();`,
    "k.mjs": RULES,
  },
  "commonjs.ts": {
    "commonjs.ts": 'export const { seen } = require("./l.ts");',
    "l.ts": reader("./l.cjs"),
    "l.cjs": `exports.toll = () => 0; exports.size = 0;
      exports.raise = () => Object.assign(exports, { toll: () => 1, size: 1 });`,
  },
  "through.cjs": {
    "through.cjs": 'exports.seen = require("./h.ts").seen;',
    "h.ts": `${reader("./i.ts")} export enum Kind {}`,
    "i.ts": RULES,
  },
};

test("a reassigned export is seen however it is imported, compiled afresh and from the cache", async () => {
  const names = Object.keys(ROUTES);
  const cwd = folderWith({
    ...Object.assign({}, ...Object.values(ROUTES)),
    "main.ts": `${names.map((name) => `console.log("${name}", (await import("./${name}")).seen);`).join("\n")}
      export default { name: "p", description: "p", parse() {} };`,
  });
  const printed = async () => (await startGrid("solve main.ts --help", "", { cwd }).ended).stderr;
  const expected = names.map((name) => `${name} 00001111\n`).join("");
  expect([await printed(), await printed()]).toEqual([expected, expected]);
});
