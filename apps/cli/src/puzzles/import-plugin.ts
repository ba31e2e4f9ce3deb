import { existsSync, realpathSync, statSync } from "node:fs";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import type { Puzzle } from "@grid/puzzle";
import { BROKEN } from "../exit-status.ts";
import { Failure } from "../failure.ts";
import { suggest } from "../suggest.ts";
import { BUILT_IN_GAMES, BUILT_IN_PUZZLES } from "./built-in.ts";
import { checkPlugin } from "./check-plugin.ts";
import { jitiAt } from "./jiti.ts";
import { importFile } from "./load-module.ts";
import { isPath } from "./names.ts";

/** The path or URL of the file that {@link importPlugin} loads. */
export function locatePlugin(name: string): string {
  if (isPath(name)) {
    const path = resolve(name);
    if (!existsSync(path)) throw new Failure(`cannot load ${name}: there is no such file (${path})`);
    if (statSync(path).isDirectory())
      throw new Failure(`cannot load ${name}: it is a folder. Name the plug-in's file`);
    return path;
  }
  // A package may be installed in the user's project, or beside a global grid.
  const jiti = jitiAt(join(process.cwd(), "grid.js"));
  const found =
    jiti.esmResolve(name, { try: true }) ?? jiti.esmResolve(name, { try: true, parentURL: import.meta.url });
  if (found?.startsWith("file:")) return found;
  const hint = suggest(name, [...BUILT_IN_PUZZLES, ...BUILT_IN_GAMES]);
  throw new Failure(
    `there is no puzzle or installed package called "${name}". ${hint} A file needs its extension.`,
  );
}

/** Loads a plug-in with no build step, giving it Grid's libraries if it has none installed. */
export async function importPlugin(name: string): Promise<Puzzle> {
  const location = locatePlugin(name);
  const path = realpathSync(location.startsWith("file:") ? fileURLToPath(location) : location);
  try {
    return checkPlugin(name, (await importFile(path)) as Record<string, unknown>);
  } catch (error) {
    if (!(error instanceof Error && error.message.startsWith("ParseError"))) throw error;
    throw new Failure(
      `${name} has a syntax error: ${error.message.replace(/^ParseError: */, "").replace(/\s*\n\s*/, "\n    at ")}`,
      BROKEN,
    );
  }
}
