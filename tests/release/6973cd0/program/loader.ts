import type { Loader } from "@grid/parallel";

const PLUGIN = new URL("plugin.js", import.meta.url).href;

/** Serves the one plug-in under any name. */
export const loadPuzzle: Loader["loadPuzzle"] = async () => (await import(PLUGIN)).default;

export const notes: string[] = [];
export const host: Loader["host"] = { note: (text) => notes.push(text) };

export const locate: Loader["locate"] = () => PLUGIN;
