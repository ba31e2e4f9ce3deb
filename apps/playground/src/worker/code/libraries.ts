/** What the visitor's code may import. */
export const LIBRARIES: ReadonlyMap<string, () => Promise<object>> = new Map(
  Object.entries({
    "@grid/search": () => import("@grid/search"),
    "@grid/search/toolkit": () => import("@grid/search/toolkit"),
    "@grid/search/split": () => import("@grid/search/split"),
    "@grid/play": () => import("@grid/play"),
    "@grid/puzzle": () => import("@grid/puzzle"),
    "@grid/testkit": () => import("@grid/testkit"),
    "@grid/connect-four": () => import("@grid/connect-four"),
    "@grid/game-2048": () => import("@grid/game-2048"),
    "@grid/game-2048/play": () => import("@grid/game-2048/play"),
    "@grid/rush-hour": () => import("@grid/rush-hour"),
    "@grid/sliding-tiles": () => import("@grid/sliding-tiles"),
    "@grid/teen-shark": () => import("@grid/teen-shark"),
  }),
);

/** The first library that exports `name`, of those that can be loaded. */
export async function libraryWith(name: string): Promise<string | undefined> {
  for (const [specifier, load] of LIBRARIES)
    if (Object.hasOwn(await load().catch(() => ({})), name)) return specifier;
  return undefined;
}
