/**
 * Rush Hour, as a plug-in (the default export) and as a library.
 * @module
 */
export { plugin as default } from "./plugin.ts";
export { rushHour, type Traffic } from "./problem.ts";
