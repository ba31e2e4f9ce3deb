import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";
import { afterAll } from "vitest";

export const HERE = fileURLToPath(new URL(".", import.meta.url));
export const ROOT = join(HERE, "../../..");

export function readJson(path) {
  return JSON.parse(readFileSync(path, "utf8"));
}

const GRID = join(ROOT, "apps/cli", readJson(join(ROOT, "apps/cli/package.json")).bin.grid);
const scratch = mkdtempSync(join(tmpdir(), "grid-release-"));
afterAll(() => rmSync(scratch, { recursive: true, force: true, maxRetries: 10 }));

export function newFolder() {
  return mkdtempSync(join(scratch, "case-"));
}

/** A program that some tests need. They skip without it, unless GRID_TEST_EVERYTHING is set. */
export function findProgram(name) {
  const file = process.platform === "win32" ? `${name}.exe` : name;
  const path = process.env.PATH.split(delimiter)
    .map((folder) => join(folder, file))
    .find(existsSync);
  if (!path && process.env.GRID_TEST_EVERYTHING) throw new Error(`${name} is not installed`);
  return path;
}

/** Starts a program. `output` fills as it runs, and `ended` resolves with all of it and the exit status. */
export function start(program, args, { input = "", cwd = join(HERE, "files"), env = {} } = {}) {
  const unset = { NODE_EXTRA_CA_CERTS: undefined, GRID_CLUSTER: undefined, FORCE_COLOR: undefined };
  const child = spawn(program, args, {
    cwd,
    env: { ...process.env, ...unset, XDG_CACHE_HOME: scratch, ...env },
  });
  const output = { stdout: "", stderr: "" };
  for (const name of ["stdout", "stderr"]) {
    child[name].setEncoding("utf8").on("data", (chunk) => {
      output[name] += chunk;
    });
  }
  // A program may end without reading its input.
  child.stdin.on("error", () => undefined).end(input);
  return { child, output, ended: once(child, "close").then(([status]) => ({ status, ...output })) };
}

/** `words` are parted by spaces, and the word NODE stands for this Node. */
export function startGrid(words, options) {
  const args = words.split(" ").map((word) => (word === "NODE" ? process.execPath : word));
  return start(process.execPath, [GRID, ...args], options);
}

export function grid(words, options) {
  return startGrid(words, options).ended;
}

export function jsonLines(text) {
  return text
    .trimEnd()
    .split("\n")
    .map((line) => JSON.parse(line));
}
