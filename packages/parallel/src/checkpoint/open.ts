import { existsSync, readFileSync, realpathSync } from "node:fs";
import { resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { badOption } from "@grid/search/toolkit";
import { CheckpointError } from "./checkpoint-error.ts";
import { decode, type Identity } from "./format.ts";
import { identityOf, type Request } from "./identity.ts";
import { Journal } from "./journal.ts";
import { Lock } from "./lock.ts";

async function openJournal(file: string, identity: Identity): Promise<Journal> {
  const lock = new Lock(file);
  try {
    // An empty file is how a temporary name is handed out.
    const text = existsSync(file) ? readFileSync(file, "utf8") : "";
    const journal = new Journal(file, identity, lock, text === "" ? {} : decode(file, text, identity));
    const failure = await journal.save();
    if (!failure) return journal;
    await journal.close();
    throw failure;
  } catch (error) {
    lock.release();
    throw error;
  }
}

/** Locks a checkpoint, reads it if it is there, and makes sure that it can be written. */
export async function openCheckpoint(name: string | URL, request: Request): Promise<Journal> {
  if (!(name instanceof URL) && (typeof name !== "string" || name === ""))
    throw badOption("checkpoint", "a file's path", name);
  const path = name instanceof URL ? fileURLToPath(name) : resolve(name);
  const identity = await identityOf(request);
  try {
    return await openJournal(existsSync(path) ? realpathSync(path) : path, identity);
  } catch (cause) {
    if (cause instanceof CheckpointError) throw cause;
    throw new CheckpointError(`cannot keep a checkpoint in ${path}: ${(cause as Error).message}`, { cause });
  }
}
