import { readdirSync, readFileSync } from "node:fs";
import { dirname, join, sep } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";

const SOURCE = dirname(fileURLToPath(import.meta.url));

/** From the bottom. The files that are not named here are the contracts, and lie below all. */
const LAYERS = [
  "toolkit",
  "run",
  "toolkit.ts",
  "depth-first",
  "frontier",
  "local",
  "start-from.ts",
  "portfolio",
  "built-in.ts",
  "fit.ts",
  "solve.ts",
  "plans",
  "distances",
  "split",
  "index.ts",
];

const layerOf = (file) => LAYERS.indexOf(file.split(sep)[0]);

test("no import points back up", () => {
  const imports = readdirSync(SOURCE, { recursive: true })
    .filter((file) => /(?<!\.test|\.fixture)\.ts$/.test(file))
    .flatMap((file) =>
      [...readFileSync(join(SOURCE, file), "utf8").matchAll(/ from "(\.[^"]+)"/g)].map(([, path]) => [
        file,
        join(dirname(file), path),
      ]),
    );
  expect(imports.length).toBeGreaterThan(100);
  expect(imports.filter(([file, imported]) => layerOf(imported) > layerOf(file))).toEqual([]);
});
