import type { Puzzle } from "@grid/puzzle";

/** Each is read only when it is named, so that one plug-in does not slow the start of another. */
type Modules = Readonly<Record<string, () => Promise<{ readonly default: unknown }>>>;

const PUZZLES: Modules = {
  "2048": () => import("@grid/game-2048"),
  "teen-shark": () => import("@grid/teen-shark"),
  "sliding-tiles": () => import("@grid/sliding-tiles"),
  "rush-hour": () => import("@grid/rush-hour"),
};

const GAMES: Modules = {
  "connect-four": () => import("@grid/connect-four"),
  "real-2048": () => import("@grid/game-2048/play"),
};

const MODULES: Modules = { ...PUZZLES, ...GAMES };

export const BUILT_IN_PUZZLES: readonly string[] = Object.keys(PUZZLES);
export const BUILT_IN_GAMES: readonly string[] = Object.keys(GAMES);

/** What a name means where only a game will do. */
export function asGameName(name: string): string {
  return name === "2048" ? "real-2048" : name;
}

export function isBuiltIn(name: string): boolean {
  return Object.hasOwn(MODULES, name);
}

export async function loadBuiltIn(name: string): Promise<Puzzle> {
  return (await MODULES[name]()).default as Puzzle;
}
