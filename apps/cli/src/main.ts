import { runProgram } from "./program.ts";
import { exitWith } from "./terminal/output.ts";

runProgram(process.argv.slice(2)).then(exitWith);
