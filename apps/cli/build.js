// Bundles the command, since it starts in a fraction of the time that its many modules would take.
// What only some commands need is imported on demand, and becomes a file that is read only then.
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { build } from "rolldown";

const manifest = (folder) => JSON.parse(readFileSync(`${folder}/package.json`, "utf8"));
const { version, dependencies } = manifest(".");
const libraries = ["search", "puzzle", "testkit"].map((name) => [
  name,
  manifest(`../../packages/${name}`).version,
]);

/** commander needs child_process only for subcommands in other files, and it takes 3 ms to load. */
const lazyChildProcess = {
  name: "lazy-child-process",
  resolveId: (id, importer) =>
    id === "node:child_process" && /[\\/]commander[\\/]/.test(importer)
      ? resolve("lazy-child-process.cjs")
      : null,
};

const bundle = (input, output) =>
  build({
    input,
    plugins: [lazyChildProcess],
    platform: "node",
    preserveEntrySignatures: "allow-extension",
    external: Object.keys(dependencies).filter((name) => !name.startsWith("@grid/")),
    transform: {
      target: "node20.19",
      define: {
        VERSIONS: JSON.stringify({ cli: version, ...Object.fromEntries(libraries) }),
        // The same monotonic clock, without the dozen modules that Node loads at the first use of `performance`.
        "performance.now": "(() => 1000 * process.uptime())",
      },
    },
    output: { dir: "dist", format: "cjs", strict: true, minify: true, ...output },
  });

rmSync("dist", { recursive: true, force: true });
// The main thread has a bundle of its own, so that its start is not split into the parts that threads share.
await bundle(
  { main: "src/main.ts" },
  {
    chunkFileNames: "main-[name].js",
    codeSplitting: {
      includeDependenciesRecursively: false,
      // What the two kinds of 2048 share would otherwise be one more file for the puzzle to load.
      groups: [
        { name: "main", tags: ["$initial"] },
        { name: "2048", test: /[\\/]game-2048[\\/]dist[\\/](?!play[\\/])/ },
      ],
    },
  },
);
await bundle(
  {
    isolated: "src/isolation/isolated.ts",
    // Threads start at worker.js, and load plug-ins through loader.js.
    worker: "../../packages/parallel/dist/worker.js",
    loader: "src/puzzles/loader.ts",
    // Read when a plug-in first imports it, which may be by `require`.
    "play-library": "../../packages/play/dist/index.js",
  },
  {
    chunkFileNames: "thread-[name].js",
    // Every plug-in needs its loader and the libraries that it is given, and one file loads sooner than many.
    codeSplitting: { groups: [{ name: "plug-ins", test: /[\\/]import-plugin\.ts$/ }] },
  },
);
writeFileSync("dist/package.json", '{ "type": "commonjs" }\n');
