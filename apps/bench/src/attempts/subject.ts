import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { casesOf, type OptionValues, type Puzzle, problemOf, type TableCache } from "@grid/puzzle";
import type { Problem } from "@grid/search";
import { FAMILIES } from "../deadline/models.ts";
import { instances } from "../optimization/instances.ts";
import { randomTour } from "../optimization/random-tour.ts";

/** What to solve, in a form that can be sent to another process. */
export type Subject =
  | { readonly kind: "instance"; readonly file: string }
  | { readonly kind: "tour"; readonly seed: number; readonly towns: number }
  | { readonly kind: "model"; readonly family: string; readonly seed: number }
  | {
      readonly kind: "puzzle";
      /** A package, or the path of a TypeScript file. */
      readonly module: string;
      readonly input: string;
      readonly options?: OptionValues;
    };

function cacheIn(folder: string): TableCache {
  const pathOf = (name: string): string => join(folder, encodeURIComponent(name));
  return {
    load: (name) => (existsSync(pathOf(name)) ? readFileSync(pathOf(name)) : undefined),
    save: (name, bytes) => writeFileSync(pathOf(name), bytes),
  };
}

async function importPuzzle(module: string): Promise<Puzzle> {
  if (!module.endsWith(".ts")) return (await import(module)).default;
  const { createJiti } = await import("jiti");
  return createJiti(import.meta.url).import<Puzzle>(module, { default: true });
}

/** One problem for each case of the subject. Tables that are slow to build are kept in `cacheFolder`. */
export async function problemsOf(
  subject: Subject,
  cacheFolder: string,
): Promise<Problem<unknown, unknown>[]> {
  if (subject.kind === "tour") return [randomTour(subject.seed, subject.towns)];
  if (subject.kind === "model") return [FAMILIES[subject.family].make(subject.seed).problem];
  if (subject.kind === "instance")
    return instances()
      .filter(({ file }) => file === subject.file)
      .map((instance) => instance.problem());
  const puzzle = await importPuzzle(subject.module);
  const host = { cache: cacheIn(cacheFolder) };
  return casesOf(puzzle, subject.input).map((given) => problemOf(puzzle, given, subject.options, host));
}
