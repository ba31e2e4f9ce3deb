import { createHash } from "node:crypto";
import { existsSync, readFileSync } from "node:fs";
import { loaderAt } from "../load-job.ts";

/** The digest of each of a plug-in's files, by its path. */
export type FileDigests = Readonly<Record<string, string>>;

const SOURCE_CHANGED = "SourceChangedError";

/** Whether a thread found that a plug-in on disk is no longer the one asked for. */
export function isSourceChanged(error: unknown): error is Error {
  return error instanceof Error && error.name === SOURCE_CHANGED;
}

/** The same for any line endings, and with or without a byte order mark. */
export function digestOf(bytes: Uint8Array): string {
  return createHash("sha256").update(new TextDecoder().decode(bytes).replace(/\r\n?/g, "\n")).digest("hex");
}

function demandUnchanged(files: FileDigests): void {
  for (const [path, digest] of Object.entries(files)) {
    if (!existsSync(path) || digestOf(readFileSync(path)) !== digest)
      throw Object.assign(new Error(`${path} has changed since the worker started`), {
        name: SOURCE_CHANGED,
      });
  }
}

async function loadUnchanged(loader: string | undefined, name: string, files: FileDigests): Promise<void> {
  demandUnchanged(files);
  await (await loaderAt(loader)).loadPuzzle(name);
  demandUnchanged(files);
}

const pinned = new Map<string, Promise<void>>();

/** Loads a plug-in from exactly these files. A thread keeps its modules, so later edits do not reach it. */
export function pinSource(loader: string | undefined, name: string, files: FileDigests): Promise<void> {
  const loading = pinned.get(name) ?? loadUnchanged(loader, name, files);
  pinned.set(name, loading);
  return loading;
}
