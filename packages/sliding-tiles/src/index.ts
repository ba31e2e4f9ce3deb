/**
 * Sliding tiles, as a plug-in (the default export) and as a library.
 * @module
 */
export type { Heuristic } from "./format.ts";
export { plugin as default, type SlidingTilesFlags } from "./plugin.ts";
export { type Goal, type Position, tilesOf } from "./position.ts";
export { type SlidingTilesOptions, slidingTiles } from "./problem.ts";
