import { fstatSync, openSync, readSync } from "node:fs";
import { checkInputSize, decodeText } from "@grid/puzzle";
import { Failure } from "../failure.ts";
import { isTerminal, note } from "../terminal/output.ts";

const CHUNK_BYTES = 1 << 16;
const RETRY_MS = 5;
const REASONS: Readonly<Record<string, string>> = {
  ENOENT: "there is no such file",
  EISDIR: "it is a folder",
  EACCES: "permission is denied",
};

export function sourceName(file: string | undefined): string {
  return file === undefined || file === "-" ? "standard input" : file;
}

export function reasonOf(error: unknown): string {
  const { code = "", message } = error as NodeJS.ErrnoException;
  return REASONS[code] ?? message;
}

async function readAll(descriptor: number): Promise<Uint8Array> {
  checkInputSize(fstatSync(descriptor).size);
  const buffer = new Uint8Array(CHUNK_BYTES);
  const chunks: Uint8Array[] = [];
  for (let total = 0; ; ) {
    try {
      const length = readSync(descriptor, buffer);
      if (length === 0) return Buffer.concat(chunks);
      total += length;
      checkInputSize(total);
      chunks.push(buffer.slice(0, length));
    } catch (error) {
      const { code } = error as NodeJS.ErrnoException;
      if (code === "EOF") return Buffer.concat(chunks);
      if (code !== "EAGAIN") throw error;
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    }
  }
}

/** The text of a file, or of standard input if it is absent or "-". */
export async function readInput(file: string | undefined): Promise<string> {
  const isStandard = file === undefined || file === "-";
  if (isStandard && isTerminal(0)) note("paste the input, then press Ctrl-D");
  try {
    return decodeText(await readAll(isStandard ? 0 : openSync(file, "r")));
  } catch (error) {
    if (!(error instanceof Error && "syscall" in error)) throw error;
    throw new Failure(`cannot read ${sourceName(file)}: ${reasonOf(error)}`);
  }
}
