import { existsSync, statSync } from "node:fs";
import { join, resolve } from "node:path";
import * as puzzleLibrary from "@grid/puzzle";
import * as searchLibrary from "@grid/search";
import * as splitLibrary from "@grid/search/split";
import * as toolkitLibrary from "@grid/search/toolkit";
import { createJiti, type Jiti } from "jiti";
import { BROKEN } from "../exit-status.ts";
import { Failure } from "../failure.ts";
import { suggest } from "../suggest.ts";
import { BUILT_IN } from "./built-in.ts";
import { checkPlugin } from "./check-plugin.ts";
import { isPath } from "./names.ts";

function loaderIn(folder: string): Jiti {
  return createJiti(join(folder, "grid.js"), {
    fsCache: false,
    interopDefault: true,
    virtualModules: {
      "@grid/puzzle": puzzleLibrary,
      "@grid/search": searchLibrary,
      "@grid/search/split": splitLibrary,
      "@grid/search/toolkit": toolkitLibrary,
    },
  });
}

function locate(name: string, jiti: Jiti): string {
  if (isPath(name)) {
    const path = resolve(name);
    if (!existsSync(path)) throw new Failure(`cannot load ${name}: there is no such file (${path})`);
    if (statSync(path).isDirectory())
      throw new Failure(`cannot load ${name}: it is a folder. Name the plug-in's file`);
    return path;
  }
  // A package may be installed in the user's project, or beside a global grid.
  const found =
    jiti.esmResolve(name, { try: true }) ?? jiti.esmResolve(name, { try: true, parentURL: import.meta.url });
  if (found?.startsWith("file:")) return found;
  const hint = suggest(name, BUILT_IN);
  throw new Failure(
    `there is no puzzle or installed package called "${name}". ${hint} A file needs its extension.`,
  );
}

/** The path or URL of the file that {@link importPlugin} loads. */
export function locatePlugin(name: string): string {
  return locate(name, loaderIn(process.cwd()));
}

/** Loads a plug-in with no build step, giving it Grid's libraries if it has none installed. */
export async function importPlugin(name: string): Promise<puzzleLibrary.Puzzle> {
  const jiti = loaderIn(process.cwd());
  const location = locate(name, jiti);
  try {
    const exported = await jiti.import<Record<string, unknown>>(location);
    return checkPlugin(name, exported);
  } catch (error) {
    if (!(error instanceof Error && error.message.startsWith("ParseError"))) throw error;
    throw new Failure(
      `${name} has a syntax error: ${error.message.replace(/^ParseError: */, "").replace(/\s*\n\s*/, "\n    at ")}`,
      BROKEN,
    );
  }
}
