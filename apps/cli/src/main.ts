import { runProgram } from "./program.ts";
import { exitWith, watchOutput } from "./terminal/output.ts";

watchOutput();
exitWith(await runProgram(process.argv.slice(2)));
