// The `Loader` through which threads load plug-ins as the command does.
export { host, loadPuzzle } from "./load-puzzle.ts";
