// Node gives a child sockets, which Linux cannot open as /dev/stdin or /dev/stdout. So the input is a file, as on a
// judge. The outputs are named pipes, since a file would be emptied each time that the program opened it.
import { type ChildProcess, execFileSync, type StdioOptions } from "node:child_process";
import { closeSync, constants, mkdtempSync, openSync, readSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { reasonOf } from "../input/read-input.ts";
import { note } from "../terminal/output.ts";

const POLL_MS = 1;
const CHUNK_BYTES = 1 << 16;
/** Enough to empty the largest pipe, and few enough that a program that prints without end holds nothing up. */
const READS_PER_POLL = 32;

export type Sink = (chunk: Buffer) => void;

/** The standard streams of one run of a program. */
export interface Streams {
  readonly stdio: StdioOptions;
  connect(child: ChildProcess, onOutput: Sink, onErrors: Sink): void;
  /** Hands over what is still unread, and lets go of everything. */
  close(): void;
}

const buffer = Buffer.alloc(CHUNK_BYTES);
let hasWarned = false;

function drain(descriptor: number, sink: Sink): void {
  for (let reads = 0; reads < READS_PER_POLL; reads++) {
    let length = 0;
    try {
      length = readSync(descriptor, buffer);
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== "EAGAIN") throw error;
    }
    if (length === 0) return;
    sink(Buffer.from(buffer.subarray(0, length)));
  }
}

/** The files lose their names before the program starts, so none is left however the run ends. */
function fileStreams(input: string): Streams {
  const descriptors: number[] = [];
  const open = (path: string, flags: number): number => {
    const descriptor = openSync(path, flags);
    descriptors.push(descriptor);
    return descriptor;
  };
  const closeAll = (): void => {
    for (const descriptor of descriptors.splice(0)) closeSync(descriptor);
  };
  const folder = mkdtempSync(join(tmpdir(), "grid-"));
  try {
    const [file, ...pipes] = ["input", "output", "errors"].map((name) => join(folder, name));
    writeFileSync(file, input);
    execFileSync("mkfifo", pipes, { stdio: "ignore" });
    const readers = pipes.map((pipe) => open(pipe, constants.O_RDONLY | constants.O_NONBLOCK));
    let poll: (() => void) | undefined;
    let timer: NodeJS.Timeout | undefined;
    return {
      stdio: [open(file, constants.O_RDONLY), ...pipes.map((pipe) => open(pipe, constants.O_WRONLY))],
      // A blocking read would hang on a pipe that a stray child holds, and macOS gives unreliable events for one.
      connect(_, onOutput, onErrors) {
        poll = () => {
          drain(readers[0], onOutput);
          drain(readers[1], onErrors);
        };
        timer = setInterval(poll, POLL_MS);
      },
      close() {
        clearInterval(timer);
        poll?.();
        closeAll();
      },
    };
  } catch (error) {
    closeAll();
    throw error;
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

function nodeStreams(input: string): Streams {
  let connected: ChildProcess | undefined;
  return {
    stdio: "pipe",
    connect(child, onOutput, onErrors) {
      connected = child;
      // A program may answer, or crash, without reading all of its input.
      child.stdin?.on("error", () => undefined).end(input);
      child.stdout?.on("data", onOutput);
      child.stderr?.on("data", onErrors);
    },
    close() {
      for (const stream of connected?.stdio ?? []) stream?.destroy();
    },
  };
}

/** Streams that a program can also open by name, on any system that has such names. */
export function openStreams(input: string): Streams {
  if (process.platform === "win32") return nodeStreams(input);
  try {
    return fileStreams(input);
  } catch (error) {
    // Ctrl-C reaches mkfifo too.
    if ((error as { signal?: string | null }).signal) return openStreams(input);
    if (!hasWarned)
      note(
        `cannot make pipes with mkfifo in ${tmpdir()}: ${reasonOf(error)}. ` +
          "A program that opens /dev/stdin or /dev/stdout may fail",
      );
    hasWarned = true;
    return nodeStreams(input);
  }
}
