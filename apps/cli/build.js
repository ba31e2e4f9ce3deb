// Bundles the command, since it starts in a fraction of the time that its many modules would take.
// What only some commands need is imported on demand, and becomes a file that is read only then.
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { build } from "rolldown";

const manifest = (folder) => JSON.parse(readFileSync(`${folder}/package.json`, "utf8"));
const { version, dependencies } = manifest(".");
const libraries = ["search", "puzzle", "testkit"].map((name) => [
  name,
  manifest(`../../packages/${name}`).version,
]);

rmSync("dist", { recursive: true, force: true });
await build({
  input: {
    main: "src/main.ts",
    isolated: "src/isolation/isolated.ts",
    // Threads start at worker.js, and load plug-ins through loader.js.
    worker: "../../packages/parallel/dist/worker.js",
    loader: "src/puzzles/loader.ts",
  },
  platform: "node",
  external: Object.keys(dependencies).filter((name) => !name.startsWith("@grid/")),
  transform: {
    target: "node20.19",
    define: { VERSIONS: JSON.stringify({ cli: version, ...Object.fromEntries(libraries) }) },
  },
  output: {
    dir: "dist",
    format: "cjs",
    strict: true,
    chunkFileNames: "[name].js",
    dynamicImportInCjs: true,
    minify: { compress: false, mangle: false },
  },
});
writeFileSync("dist/package.json", '{ "type": "commonjs" }\n');
