import { type ChildProcess, spawn } from "node:child_process";
import { constants } from "node:os";
import { Failure } from "../failure.ts";
import { reasonOf } from "../input/read-input.ts";
import { duration } from "../terminal/units.ts";

const MOST_OUTPUT_BYTES = 1 << 20;
const KEPT_ERROR_BYTES = 2000;
/** How long to wait for pipes that something outside the program's process group still holds. */
const LINGER_MS = 200;

export type Mishap = "crash" | "time-out" | "too much output";

/** What the user's program did with one input. */
export interface Execution {
  readonly output: string;
  /** The end of its standard error. */
  readonly errors: string;
  readonly mishap?: Mishap;
  /** The mishap, in a few words. */
  readonly detail?: string;
}

let running: ChildProcess | undefined;
let isGuarding = false;

/** The program leads a process group of its own, so this also ends whatever it started. */
function killGroup(child: ChildProcess | undefined): void {
  if (child?.pid === undefined) return;
  try {
    if (process.platform === "win32") child.kill("SIGKILL");
    else process.kill(-child.pid, "SIGKILL");
  } catch {
    // The group has ended already.
  }
}

function guardAgainstOrphans(): void {
  if (isGuarding) return;
  isGuarding = true;
  process.on("exit", () => killGroup(running));
  for (const name of ["SIGTERM", "SIGHUP", "SIGQUIT"] as const)
    process.on(name, () => process.exit(128 + constants.signals[name]));
}

/** Runs a command, with no shell, on one input. */
export function runProgram(
  [file, ...args]: readonly string[],
  input: string,
  timeLimitMs: number,
  signal: AbortSignal,
): Promise<Execution> {
  guardAgainstOrphans();
  return new Promise((resolve, reject) => {
    const child = spawn(file, args, { detached: process.platform !== "win32" });
    const output: Buffer[] = [];
    let outputBytes = 0;
    let errors = Buffer.alloc(0);
    let trouble: Pick<Execution, "mishap" | "detail"> | undefined;
    const end = (mishap: Mishap, detail: string): void => {
      trouble ??= { mishap, detail };
      killGroup(child);
    };
    const onAbort = (): void => end("crash", "interrupted");
    let timer = setTimeout(
      () => end("time-out", `no answer within ${duration(timeLimitMs)}`),
      Math.min(timeLimitMs, 2 ** 31 - 1),
    );
    const finish = (): void => {
      clearTimeout(timer);
      signal.removeEventListener("abort", onAbort);
      for (const stream of [child.stdin, child.stdout, child.stderr]) stream.destroy();
      resolve({ output: Buffer.concat(output).toString(), errors: errors.toString(), ...trouble });
    };

    running = child;
    signal.addEventListener("abort", onAbort);
    child.on("error", (error) =>
      reject(new Failure(`cannot run ${file}: ${reasonOf(error)}. The command runs with no shell`)),
    );
    // A program may answer, or crash, without reading all of its input.
    child.stdin.on("error", () => undefined).end(input);
    child.stdout.on("data", (chunk: Buffer) => {
      outputBytes += chunk.length;
      if (outputBytes <= MOST_OUTPUT_BYTES) output.push(chunk);
      else end("too much output", "more than 1 MB of output");
    });
    child.stderr.on("data", (chunk: Buffer) => {
      errors = Buffer.concat([errors, chunk]).subarray(-KEPT_ERROR_BYTES);
    });
    child.on("exit", (status, killer) => {
      if (status !== 0) end("crash", killer ? `killed by ${killer}` : `exit status ${status}`);
      killGroup(child);
      running = undefined;
      clearTimeout(timer);
      timer = setTimeout(finish, LINGER_MS);
    });
    child.on("close", finish);
  });
}
