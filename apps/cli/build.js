// Bundles the command, since it starts in a fraction of the time that its many modules would take.
// What only some commands need is imported on demand, and runs only then.
import { execFileSync } from "node:child_process";
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { build } from "esbuild";

const manifest = (folder) => JSON.parse(readFileSync(`${folder}/package.json`, "utf8"));
const { version, dependencies } = manifest(".");
const libraries = ["search", "puzzle", "testkit"].map((name) => [
  name,
  manifest(`../../packages/${name}`).version,
]);
const external = Object.keys(dependencies).filter((name) => !name.startsWith("@grid/"));
const common = { bundle: true, platform: "node", target: "node20.19", logLevel: "warning", external };

const rewrites = {
  name: "rewrites",
  setup({ onLoad }) {
    const replace = (filter, from, to) =>
      onLoad({ filter }, ({ path }) => {
        const source = readFileSync(path, "utf8");
        if (!source.includes(from)) throw new Error(`${path} no longer holds ${from}`);
        return { contents: source.replaceAll(from, to) };
      });
    // commander needs child_process only for subcommands in other files, and it is slow to load.
    replace(/commander.lib.command\.js$/, "require('node:child_process')", "undefined");
    // A script that is compiled by hand has no import() of its own.
    replace(/parallel.dist.load-job\.js$/, "await import(", "await importModule(");
  },
};

rmSync("dist", { recursive: true, force: true });
await build({
  ...common,
  entryPoints: ["src/main.ts"],
  outfile: "dist/grid.cjs",
  format: "cjs",
  legalComments: "external",
  minifyWhitespace: true,
  lineLimit: 200,
  plugins: [rewrites],
  define: {
    VERSIONS: JSON.stringify({ cli: version, ...Object.fromEntries(libraries) }),
    "import.meta.url": "bundle.url",
  },
  banner: {
    js: '"use strict";const bundle={get url(){return require("node:url").pathToFileURL(__filename).href}};',
  },
});
// Node reads the bundle as Latin-1, which is fastest, so what is not ASCII is escaped in patterns too.
const escapeUnit = (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`;
writeFileSync("dist/grid.cjs", readFileSync("dist/grid.cjs", "utf8").replace(/[\u0080-\uffff]/g, escapeUnit));

// Threads start at worker.js, and load plug-ins through loader.js.
await build({
  ...common,
  entryPoints: ["../../packages/parallel/dist/worker.js"],
  outfile: "dist/worker.js",
  format: "esm",
});
writeFileSync(
  "dist/loader.js",
  'import bin from "../bin/load-bundle.js";\nexport const { loadPuzzle, host } = bin.loadBundle();\n',
);

// The bytecode is saved after a solve, so that it holds the functions that one needs.
const warmUp = `
  const { BYTECODE, loadBundle } = require("./bin/load-bundle.js");
  const { main, script } = loadBundle();
  process.on("exit", () => require("node:fs").writeFileSync(BYTECODE, script.createCachedData()));
  main(["solve", "2048", "--moves", "9"]);`;
execFileSync(process.execPath, ["--input-type=commonjs", "-e", warmUp], {
  input: "4\n2 4 8 2\n4 2 2 16\n8 64 4 2\n2 2 32 8\n",
});
