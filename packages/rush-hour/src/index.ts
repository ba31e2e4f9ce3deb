/**
 * Rush Hour, as a plug-in (the default export) and as a library.
 * @module
 */
export { plugin as default, type RushHourFlags } from "./plugin.ts";
export { type RushHourOptions, rushHour, type Traffic } from "./problem.ts";
