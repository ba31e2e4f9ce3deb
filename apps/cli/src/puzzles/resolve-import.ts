import { realpathSync, statSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import type { Jiti } from "jiti";
import { jitiAt } from "./jiti.ts";

/** In the order in which jiti tries them. */
const EXTENSIONS = ["", ".js", ".mjs", ".cjs", ".ts"];

/** The usual imports of a file beside another, which need not wait for jiti to load. */
function findNearby(specifier: string, importer: string): string | undefined {
  if (!/^\.\.?\/.*[^./]$/.test(specifier)) return undefined;
  const path = resolve(dirname(importer), specifier);
  const candidates = [
    ...EXTENSIONS.map((extension) => path + extension),
    path.replace(/(\.[cm]?)js$/, "$1ts"),
  ];
  const found = candidates.find((candidate) => statSync(candidate, { throwIfNoEntry: false }));
  return found !== undefined && statSync(found).isFile() ? realpathSync(found) : undefined;
}

/** The file that an import names. The `paths` of the tsconfig.json nearest to the importer come before packages. */
export function resolveImport(specifier: string, importer: string, isAsync: boolean): string {
  const nearby = findNearby(specifier, importer);
  if (nearby !== undefined) return nearby;
  const resolveWith = (jiti: Jiti): string =>
    isAsync ? fileURLToPath(jiti.esmResolve(specifier)) : jiti.resolve(specifier);
  let jiti: Jiti;
  try {
    jiti = jitiAt(importer, { tsconfigPaths: true });
  } catch (fault) {
    // A tsconfig.json may extend a package that is not installed. That matters only to an import that needs it.
    try {
      return resolveWith(jitiAt(importer));
    } catch (error) {
      const unread = `Its tsconfig.json cannot be read: ${(fault as Error).message}`;
      throw new Error(`${(error as Error).message}\n${unread}`, { cause: error });
    }
  }
  return resolveWith(jiti);
}
