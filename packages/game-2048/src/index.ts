/**
 * 2048, as a plug-in (the default export) and as a library.
 * @module
 */
export { type Board, tilesOf } from "./board.ts";
export { plugin as default } from "./plugin.ts";
export { type Game2048Options, game2048 } from "./problem.ts";
export { type Move, slide } from "./slide.ts";
