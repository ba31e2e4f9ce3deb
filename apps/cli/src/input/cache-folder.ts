import { isAbsolute, join } from "node:path";

/** The user's own folder for what Grid can always make again. It may not exist yet. */
export function cacheFolder(): string {
  const { XDG_CACHE_HOME, LOCALAPPDATA } = process.env;
  if (XDG_CACHE_HOME && isAbsolute(XDG_CACHE_HOME)) return join(XDG_CACHE_HOME, "grid");
  if (process.platform === "win32" && LOCALAPPDATA) return join(LOCALAPPDATA, "grid", "Cache");
  const home = process.getBuiltinModule("node:os").homedir();
  return join(home, process.platform === "darwin" ? "Library/Caches" : ".cache", "grid");
}
