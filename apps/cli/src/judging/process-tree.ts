import { type ChildProcess, spawnSync } from "node:child_process";
import { join } from "node:path";
import spawn from "cross-spawn";
import type { Streams } from "./streams.ts";

const IS_WINDOWS = process.platform === "win32";

/** Starts a command so that {@link killTree} reaches its children. Its arguments stay text, even for a `.cmd`. */
export function startTree(
  [file, ...args]: readonly string[],
  { stdio }: Streams,
  cwd?: string,
): ChildProcess {
  // With FORCE_COLOR, which editors and task runners set, Node's console.log wraps a number in colour codes.
  const env = { ...process.env, FORCE_COLOR: undefined };
  return spawn(file, args, { stdio, env, cwd, detached: !IS_WINDOWS });
}

/** Ends a program and whatever it started. It is synchronous, so that it can run as the process exits. */
export function killTree(child: ChildProcess): void {
  if (child.pid === undefined) return;
  if (IS_WINDOWS) {
    // The id of a process that has ended may be another's by now.
    if (child.exitCode !== null || child.signalCode !== null) return;
    const taskkill = join(process.env.SystemRoot ?? "C:\\Windows", "System32", "taskkill.exe");
    spawnSync(taskkill, ["/pid", String(child.pid), "/t", "/f"], { stdio: "ignore", windowsHide: true });
    child.kill("SIGKILL");
    return;
  }
  try {
    process.kill(-child.pid, "SIGKILL");
  } catch {
    // The group has ended already.
  }
}
