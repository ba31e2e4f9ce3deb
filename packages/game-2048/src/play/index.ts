/**
 * The real 2048, with random tiles, as a game's plug-in (the default export) and as a library.
 * @module
 */
export type { Move } from "../slide.ts";
export { real2048 } from "./game.ts";
export type { NewTile } from "./new-tiles.ts";
export { plugin as default } from "./plugin.ts";
export { type Position, tilesOf } from "./position.ts";
