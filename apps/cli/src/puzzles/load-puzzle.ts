import type { Host, Puzzle } from "@grid/puzzle";
import { tableCache } from "../input/table-cache.ts";
import { isBuiltIn, loadBuiltIn } from "./built-in.ts";

const loaded = new Map<string, Promise<Puzzle>>();

export const host: Host = { cache: tableCache };

async function loadPlugin(name: string): Promise<Puzzle> {
  return (await import("./import-plugin.ts")).importPlugin(name);
}

/** A built-in puzzle, a file or an installed package. */
export function loadPuzzle(name: string): Promise<Puzzle> {
  const puzzle = loaded.get(name) ?? (isBuiltIn(name) ? loadBuiltIn(name) : loadPlugin(name));
  loaded.set(name, puzzle);
  return puzzle;
}

/** A plug-in's file, by which a cluster finds its source. A built-in puzzle has none. */
export async function locate(name: string): Promise<string | undefined> {
  if (isBuiltIn(name)) return undefined;
  return (await import("./import-plugin.ts")).locatePlugin(name);
}
