import { runProgram } from "./program.ts";
import { exitWith } from "./terminal/output.ts";

export { host, loadPuzzle } from "./puzzles/load-puzzle.ts";

export async function main(args: readonly string[] = process.argv.slice(2)): Promise<void> {
  exitWith(await runProgram(args));
}
