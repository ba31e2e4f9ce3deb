import type { Puzzle } from "@grid/puzzle";

/** Each is read only when it is named, so that one puzzle does not slow the start of another. */
const MODULES: Readonly<Record<string, () => Promise<{ readonly default: unknown }>>> = {
  "2048": () => import("@grid/game-2048"),
  "teen-shark": () => import("@grid/teen-shark"),
  "sliding-tiles": () => import("@grid/sliding-tiles"),
  "rush-hour": () => import("@grid/rush-hour"),
};

export const BUILT_IN: readonly string[] = Object.keys(MODULES);

export function isBuiltIn(name: string): boolean {
  return Object.hasOwn(MODULES, name);
}

export async function loadBuiltIn(name: string): Promise<Puzzle> {
  return (await MODULES[name]()).default as Puzzle;
}
