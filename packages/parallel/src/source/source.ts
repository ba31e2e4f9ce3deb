// A plug-in's source is its file, and every file that it imports other than through a package.
import { existsSync, readFileSync, realpathSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join, relative, sep } from "node:path";
import { fileURLToPath } from "node:url";
import type { Loader } from "../job.ts";
import { importsOf } from "./find-imports.ts";
import { JobConflictError } from "./job-conflict-error.ts";
import { digestOf, type FileDigests } from "./pinned-source.ts";

/** The puzzles that come with Grid, by package. Their name and version tell them apart. */
const BUILT_IN = new Map([
  ["@grid/game-2048", "2048"],
  ["@grid/rush-hour", "rush-hour"],
  ["@grid/sliding-tiles", "sliding-tiles"],
  ["@grid/teen-shark", "teen-shark"],
]);
const SCRIPT = /\.[cm]?[jt]sx?$/;
const DIGEST_LENGTH = 32;

export interface Source {
  /** The same wherever the files are kept. */
  readonly digest: string;
  readonly files: FileDigests;
}

export function isBuiltInName(puzzle: string): boolean {
  return [...BUILT_IN.values()].includes(puzzle);
}

function isInBuiltInPackage(path: string): boolean {
  const folder = dirname(path);
  const manifest = join(folder, "package.json");
  if (!existsSync(manifest)) return folder !== path && isInBuiltInPackage(folder);
  try {
    return BUILT_IN.has(createRequire(manifest)(manifest).name);
  } catch {
    // A plug-in runs beside a manifest that is no JSON.
    return false;
  }
}

async function readSource(entry: string): Promise<Source> {
  const files: Record<string, string> = {};
  const paths = new Set([entry]);
  const placeOf = (path: string): string =>
    path === entry ? "" : relative(dirname(entry), path).replaceAll(sep, "/");
  const listing: string[] = [];
  for (const path of paths) {
    files[path] = digestOf(readFileSync(path));
    listing.push(`${files[path]} ${placeOf(path)}`);
    if (!SCRIPT.test(path)) continue;
    const imports = await importsOf(path);
    for (const imported of imports.files) paths.add(imported);
    // The same files make another program when two aliases swap.
    for (const [name, file] of imports.aliases)
      listing.push(`${name} in ${placeOf(path)} is ${placeOf(file)}`);
  }
  listing.sort();
  return { digest: digestOf(Buffer.from(listing.join("\n"))).slice(0, DIGEST_LENGTH), files };
}

const firstDigests = new Map<string, string>();

/**
 * Nothing for a puzzle that goes by its name and version. Node never loads a module twice, so a plug-in
 * that has changed since this process first used it is refused.
 */
export async function sourceOf(loader: Loader, name: string): Promise<Source | undefined> {
  const location = await loader.locate?.(name);
  if (location === undefined) return undefined;
  const entry = realpathSync(location.startsWith("file:") ? fileURLToPath(location) : location);
  if (isInBuiltInPackage(entry)) return undefined;
  const source = await readSource(entry);
  if ((firstDigests.get(entry) ?? source.digest) !== source.digest)
    throw new JobConflictError(`${name} has changed since this process loaded it. Start the process again`);
  firstDigests.set(entry, source.digest);
  return source;
}
