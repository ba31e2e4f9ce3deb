// Bundles the command, since it starts in a fraction of the time that its many modules would take.
// What only some commands need is imported on demand, and lands in chunks of its own.
import { readFileSync, rmSync } from "node:fs";
import { build } from "esbuild";

const manifest = (folder) => JSON.parse(readFileSync(`${folder}/package.json`, "utf8"));
const { version, dependencies } = manifest(".");
const libraries = ["search", "puzzle", "testkit"].map((name) => [
  name,
  manifest(`../../packages/${name}`).version,
]);

rmSync("dist", { recursive: true, force: true });
await build({
  entryPoints: {
    main: "src/main.ts",
    // Threads start at worker.js, and load plug-ins through loader.js.
    worker: "../../packages/parallel/dist/worker.js",
    loader: "src/puzzles/load-puzzle.ts",
  },
  outdir: "dist",
  bundle: true,
  splitting: true,
  format: "esm",
  platform: "node",
  target: "node20.19",
  external: Object.keys(dependencies).filter((name) => !name.startsWith("@grid/")),
  define: { VERSIONS: JSON.stringify({ cli: version, ...Object.fromEntries(libraries) }) },
  // commander is CommonJS, and requires Node's own modules.
  banner: { js: "const require = (name) => process.getBuiltinModule(name);" },
  logLevel: "warning",
});
