// Baekjoon runs a solution where "dev/stdin", with no leading slash, is standard input, and many solutions rely on it.
import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { note } from "../terminal/output.ts";
import { type Execution, runProgram } from "./run-program.ts";

const RELATIVE_STDIN = /no such file.*['"](?:\.\/)?dev\/stdin['"]/i;

const needsRoot = new WeakSet<readonly string[]>();

function lacksRelativeStdin({ mishap, errors }: Execution): boolean {
  return mishap === "crash" && process.platform !== "win32" && RELATIVE_STDIN.test(errors);
}

/** The same command, for use from any folder. A bare first word is found through PATH. */
function withFullPaths(command: readonly string[]): string[] {
  return command.map((word, index) =>
    (index > 0 || word.includes("/")) && existsSync(word) ? resolve(word) : word,
  );
}

/** Runs a solution on one input: from the current folder, or from the root once it has shown that it needs that. */
export async function runSolution(
  command: readonly string[],
  input: string,
  timeLimitMs: number,
  signal: AbortSignal,
): Promise<Execution> {
  if (!needsRoot.has(command)) {
    const execution = await runProgram(command, input, { timeLimitMs, signal });
    if (!lacksRelativeStdin(execution) || signal.aborted) return execution;
    note("the program opens dev/stdin by a relative path, so it is run from /");
    needsRoot.add(command);
  }
  return runProgram(withFullPaths(command), input, { timeLimitMs, signal, cwd: "/" });
}
