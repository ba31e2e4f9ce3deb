import { createRequire } from "node:module";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { isMainThread } from "node:worker_threads";
import { moduleResolve } from "import-meta-resolve";

/** How `tsx` is named among Node's arguments: by the URL of its loader, or as a package. */
const TSX = /(?:^|[\s=])(?:(file:\S*\/tsx\/dist\/\S*\.mjs)|tsx(?:\/esm)?)(?:\s|$)/;

function inWorkingFolder(): URL {
  return pathToFileURL(join(process.cwd(), "index.js"));
}

/** Finds a package as an `import` would, or else as a `require`. */
function locatePackage(name: string, parent: URL): URL {
  try {
    return moduleResolve(name, parent, new Set(["node", "import"]));
  } catch {
    return pathToFileURL(createRequire(parent).resolve(name));
  }
}

/** The URL of a module that is named by a URL, a path, or a package's name. */
export function locate(name: string): string {
  if (name.startsWith("file:")) return name;
  const isPath = /^\.{0,2}[\\/]|^[a-z]:[\\/]/i.test(name);
  return (isPath ? pathToFileURL(resolve(name)) : locatePackage(name, inWorkingFolder())).href;
}

/** Before Node 22, `tsx` hooks only the main thread. */
async function inheritTsx(): Promise<void> {
  const found = TSX.exec([...process.execArgv, process.env.NODE_OPTIONS].join(" "));
  if (isMainThread || !found) return;
  const api = locatePackage("tsx/esm/api", found[1] ? new URL(found[1]) : inWorkingFolder());
  ((await import(api.href)) as { register(): void }).register();
}

let inheriting: Promise<void> | undefined;

/** A module's exports, on any thread. */
export async function importModule(name: string): Promise<Record<string, unknown>> {
  inheriting ??= inheritTsx();
  await inheriting;
  const exported = (await import(locate(name))) as { default?: Record<string, unknown> };
  // TypeScript that is compiled to CommonJS has its exports one level down.
  return exported.default?.__esModule ? exported.default : exported;
}
