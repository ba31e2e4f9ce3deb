import { createRequire } from "node:module";
import type * as JitiLibrary from "jiti";
import { isInstalled } from "./names.ts";

/** jiti takes as long to load as the rest of a small solve, so it is loaded only when it is asked for. */
export function jitiAt(path: string, { tsconfigPaths = false } = {}): JitiLibrary.Jiti {
  const { createJiti } = createRequire(import.meta.url)("jiti") as typeof JitiLibrary;
  return createJiti(path, {
    fsCache: false,
    interopDefault: true,
    tsconfigPaths: tsconfigPaths && !isInstalled(path),
  });
}

/** With the `paths` of the file's tsconfig.json if that can be read. */
export function jitiWithPaths(path: string): JitiLibrary.Jiti {
  try {
    return jitiAt(path, { tsconfigPaths: true });
  } catch {
    return jitiAt(path);
  }
}
