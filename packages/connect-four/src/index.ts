/**
 * Connect Four, as a plug-in (the default export) and as a library.
 * @module
 */
export { type Board, stoneAt } from "./board.ts";
export { connectFour } from "./game.ts";
export { plugin as default } from "./plugin.ts";
