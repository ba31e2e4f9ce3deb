import type { ChildProcess } from "node:child_process";
import { existsSync } from "node:fs";
import { Failure } from "../failure.ts";
import { reasonOf } from "../input/read-input.ts";
import { duration } from "../terminal/units.ts";
import { killTree, startTree } from "./process-tree.ts";
import { openStreams } from "./streams.ts";

const MOST_OUTPUT_BYTES = 1 << 20;
const KEPT_ERROR_BYTES = 2000;
/** How long to wait for pipes that a stray child of the program still holds. */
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

interface Conditions {
  readonly timeLimitMs: number;
  readonly signal: AbortSignal;
  readonly cwd?: string;
}

/** Resolves when the program has ended and its output has arrived. Its children do not outlive it. */
function ending(child: ChildProcess): Promise<void> {
  return new Promise((resolve, reject) => {
    let linger: NodeJS.Timeout | undefined;
    child.on("error", reject);
    child.on("exit", () => {
      killTree(child);
      linger = setTimeout(resolve, LINGER_MS);
    });
    child.on("close", () => {
      clearTimeout(linger);
      resolve();
    });
  });
}

function adviceOn(program: string, error: unknown): string {
  const isBareName = (error as NodeJS.ErrnoException).code === "ENOENT" && !/[\\/]/.test(program);
  return isBareName && existsSync(program)
    ? `A bare name is looked for in PATH; for the one in this folder, write ./${program}`
    : "The command runs with no shell";
}

/** Runs a command, with no shell, on one input. The signal, or the exit of this process, ends it at once. */
export async function runProgram(
  command: readonly string[],
  input: string,
  { timeLimitMs, signal, cwd }: Conditions,
): Promise<Execution> {
  const streams = openStreams(input);
  const output: Buffer[] = [];
  let outputBytes = 0;
  let errors = Buffer.alloc(0);
  let trouble: Pick<Execution, "mishap" | "detail"> | undefined;
  let running: ChildProcess | undefined;
  const end = (mishap: Mishap, detail: string): void => {
    trouble ??= { mishap, detail };
    if (running) killTree(running);
    running = undefined;
  };
  const interrupt = (): void => end("crash", "interrupted");
  const onOutput = (chunk: Buffer): void => {
    outputBytes += chunk.length;
    if (outputBytes <= MOST_OUTPUT_BYTES) output.push(chunk);
    else end("too much output", "more than 1 MB of output");
  };
  const onErrors = (chunk: Buffer): void => {
    errors = Buffer.concat([errors, chunk]).subarray(-KEPT_ERROR_BYTES);
  };

  let timer: NodeJS.Timeout | undefined;
  signal.addEventListener("abort", interrupt);
  process.on("exit", interrupt);
  try {
    const child = startTree(command, streams, cwd);
    running = child;
    timer = setTimeout(
      () => end("time-out", `no answer within ${duration(timeLimitMs)}`),
      Math.min(timeLimitMs, 2 ** 31 - 1),
    );
    streams.connect(child, onOutput, onErrors);
    child.on("exit", (status, killer) => {
      clearTimeout(timer);
      running = undefined;
      if (status !== 0) end("crash", killer ? `killed by ${killer}` : `exit status ${status}`);
    });
    await ending(child);
  } catch (error) {
    throw new Failure(`cannot run ${command[0]}: ${reasonOf(error)}. ${adviceOn(command[0], error)}`);
  } finally {
    clearTimeout(timer);
    signal.removeEventListener("abort", interrupt);
    process.off("exit", interrupt);
    streams.close();
  }
  return { output: Buffer.concat(output).toString(), errors: errors.toString(), ...trouble };
}
