// The `Loader` through which threads load plug-ins as the command does.
import { divertPrinting } from "../isolation/divert-printing.ts";

export { host, loadPuzzle, locate } from "./load-puzzle.ts";

divertPrinting();
