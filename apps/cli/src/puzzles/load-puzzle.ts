import type { Host, Puzzle } from "@grid/puzzle";
import { tableCache } from "../input/table-cache.ts";
import { BUILT_IN, isBuiltIn } from "./built-in.ts";

const loaded = new Map<string, Promise<Puzzle>>(
  BUILT_IN.map((puzzle) => [puzzle.name, Promise.resolve(puzzle)]),
);

export const host: Host = { cache: tableCache };

export function isPath(name: string): boolean {
  return /\.[cm]?[jt]s$|^\.{0,2}[\\/]|^\.$/.test(name);
}

export function isClearlyPuzzle(name: string): boolean {
  return loaded.has(name) || /\.[cm]?[jt]s$/.test(name);
}

/** A built-in puzzle, a file or an installed package. */
export function loadPuzzle(name: string): Promise<Puzzle> {
  const puzzle =
    loaded.get(name) ?? import("./import-plugin.ts").then(({ importPlugin }) => importPlugin(name));
  loaded.set(name, puzzle);
  return puzzle;
}

/** A plug-in's file, by which a cluster finds its source. A built-in puzzle has none. */
export async function locate(name: string): Promise<string | undefined> {
  if (isBuiltIn(name)) return undefined;
  return (await import("./import-plugin.ts")).locatePlugin(name);
}
