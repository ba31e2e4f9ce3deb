import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { rowsOf, seededRandom } from "@grid/puzzle";
import { inProject } from "./processes.ts";

/** The folder with `boards/` and the published sets in `data/`, which are not part of this repository. */
const FOLDER = process.env.GRID_BENCH_DATA ?? inProject("../shared");

export function hasData(path: string): boolean {
  if (existsSync(join(FOLDER, path))) return true;
  console.log(`skipped: ${path} is missing. GRID_BENCH_DATA names its folder`);
  return false;
}

export function readData(path: string): string {
  return readFileSync(join(FOLDER, path), "utf8");
}

/** The columns of a tab-separated file, by their headers. */
export function readColumns(path: string): Record<string, string[]> {
  const [header, ...rows] = readData(path)
    .trimEnd()
    .split("\n")
    .map((line) => line.split("\t"));
  return Object.fromEntries(header.map((name, column) => [name, rows.map((row) => row[column])]));
}

export function randomBoard(seed: number, size: number, density: number, highestExponent: number): string {
  const random = seededRandom(seed);
  const tiles = Array.from({ length: size * size }, () =>
    random.fraction() < density ? 2 ** random.integer(1, highestExponent) : 0,
  );
  return `${size}\n${rowsOf(tiles, size)
    .map((row) => row.join(" "))
    .join("\n")}\n`;
}

/** 20 × 20 boards of several densities and tile ranges: the given ones, and four from a seed. */
export function boards2048(): string[] {
  const seed = Number(process.env.GRID_BENCH_SEED ?? 1);
  const files = hasData("boards")
    ? readdirSync(join(FOLDER, "boards")).filter((file) => file.endsWith(".txt"))
    : [];
  const kinds = [
    [1, 7],
    [0.75, 10],
    [0.5, 4],
    [0.25, 8],
  ];
  return [
    ...files.map((file) => readData(`boards/${file}`)),
    ...kinds.map(([density, exponent], index) =>
      randomBoard(seed * kinds.length + index, 20, density, exponent),
    ),
  ];
}

/** Whether the regular expression `GRID_BENCH_ONLY`, if there is one, matches the name of an instance. */
export function isPicked(name: string): boolean {
  return new RegExp(process.env.GRID_BENCH_ONLY ?? "").test(name);
}
