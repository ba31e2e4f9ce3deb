import type { Loader } from "@grid/parallel";

export const host: Loader["host"] = {};

/** Serves the one plug-in under any name. */
export const loadPuzzle: Loader["loadPuzzle"] = async (_name) =>
  (await import(new URL("plugin.js", import.meta.url).href)).default;
