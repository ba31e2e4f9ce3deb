// Compiled files of plug-ins. An entry is JSON, and holds the whole source that it was compiled from, so it
// serves that text alone, whatever the file's size and time. Where imports lead is never stored.
import { mkdirSync, readdirSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { cacheFolder } from "../input/cache-folder.ts";

const FORMAT_VERSION = 1;
const MOST_ENTRIES = 500;

/** All that decides what a file compiles to. */
export interface Script {
  readonly compiler: string;
  readonly path: string;
  readonly isAsync: boolean;
  readonly source: string;
}

/** FNV-1a, since node:crypto and node:zlib each take longer to load than a small plug-in. */
function hashOf(text: string): number {
  let hash = 0x811c9dc5;
  for (let index = 0; index < text.length; index++)
    hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  return hash >>> 0;
}

function folder(): string {
  return join(cacheFolder(), "plug-ins");
}

function fileOf({ path, isAsync }: Script): string {
  return join(folder(), `${hashOf(`${isAsync} ${path}`).toString(16)}.json`);
}

function entryOf(script: Script, code: string): string {
  return JSON.stringify({ version: FORMAT_VERSION, script, code, checksum: hashOf(code) });
}

function removeOldest(): void {
  const names = readdirSync(folder());
  if (names.length <= MOST_ENTRIES) return;
  const newestFirst = names
    .map((name) => join(folder(), name))
    .map((file) => ({ file, time: statSync(file).mtimeMs }))
    .sort((a, b) => b.time - a.time);
  for (const { file } of newestFirst.slice(MOST_ENTRIES)) rmSync(file, { force: true });
}

export function loadCompiled(script: Script): string | undefined {
  try {
    const entry = readFileSync(fileOf(script), "utf8");
    const { code } = JSON.parse(entry) as { code: string };
    return entry === entryOf(script, code) ? code : undefined;
  } catch {
    return undefined;
  }
}

export function saveCompiled(script: Script, code: string): void {
  try {
    const draft = `${fileOf(script)}.${process.getBuiltinModule("node:crypto").randomUUID()}`;
    mkdirSync(folder(), { recursive: true, mode: 0o700 });
    try {
      writeFileSync(draft, entryOf(script, code));
      renameSync(draft, fileOf(script));
    } finally {
      rmSync(draft, { force: true });
    }
    removeOldest();
  } catch {
    // The file is compiled again next time.
  }
}
