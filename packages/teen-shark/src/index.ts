/**
 * Teen Shark, as a plug-in (the default export) and as a library.
 * @module
 */
export { plugin as default, type TeenSharkFlags } from "./plugin.ts";
export { teenShark } from "./problem.ts";
export { cellsOf, type Sea, type Swimmer } from "./sea.ts";
