import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, mkdtempSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { delimiter, dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { inject } from "vitest";

export const ROOT = fileURLToPath(new URL("..", import.meta.url));
const GRID = join(ROOT, "apps/cli/bin/grid.js");

/** The first installed of some programs that do one job. Tests skip with none, unless GRID_TEST_EVERYTHING is set. */
export function findProgram(...names) {
  const folders = process.env.PATH.split(delimiter);
  const path = names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
  if (!path && process.env.GRID_TEST_EVERYTHING) throw new Error(`${names.join(" or ")} is not installed`);
  return path;
}

/** A new folder outside the checkout, holding these files. */
export function folderWith(files = {}) {
  const folder = mkdtempSync(join(inject("scratch"), "case-"));
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
  return folder;
}

function environment(env) {
  return {
    ...process.env,
    NODE_EXTRA_CA_CERTS: undefined,
    GRID_CLUSTER: undefined,
    XDG_CACHE_HOME: inject("scratch"),
    ...env,
  };
}

/** Runs the built command to its end. `args` is a list, or words parted by spaces. */
export function grid(args, input = "", { cwd = ROOT, env } = {}) {
  const words = Array.isArray(args) ? args : args.split(" ");
  const run = spawnSync(process.execPath, [GRID, ...words], {
    input,
    cwd,
    env: environment(env),
    encoding: "utf8",
    timeout: 110_000,
    maxBuffer: 2 ** 28,
  });
  return { status: run.status, stdout: run.stdout, stderr: run.stderr };
}

export function jsonLines({ stdout }) {
  return stdout
    .trimEnd()
    .split("\n")
    .map((line) => JSON.parse(line));
}

/** Starts the built command. `output` fills as it runs, and `ended` resolves with all of it. */
export function startGrid(args, input = "", { cwd = ROOT, env } = {}) {
  const child = spawn(process.execPath, [GRID, ...(Array.isArray(args) ? args : args.split(" "))], {
    cwd,
    env: environment(env),
  });
  const output = { stdout: "", stderr: "" };
  for (const name of ["stdout", "stderr"]) {
    child[name].on("data", (chunk) => {
      output[name] += chunk;
    });
  }
  child.stdin.end(input);
  return { child, output, ended: once(child, "close").then(([status]) => ({ status, ...output })) };
}

export async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}
