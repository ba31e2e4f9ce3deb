import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import type { Stats } from "@grid/search";

export function inProject(path: string): string {
  return fileURLToPath(new URL(`../../../${path}`, import.meta.url));
}

export const GRID: string = inProject("apps/cli/bin/grid.js");
export const SCRATCH: string = mkdtempSync(join(tmpdir(), "grid-bench-"));
process.on("exit", () => rmSync(SCRATCH, { recursive: true, force: true }));

// Extra certificates would slow every start of Node, and the user's own cache would hide the building of tables.
export const ENV: NodeJS.ProcessEnv = {
  ...process.env,
  NODE_EXTRA_CA_CERTS: undefined,
  XDG_CACHE_HOME: SCRATCH,
};

export interface Timed {
  readonly ms: number;
  readonly stdout: string;
  readonly stderr: string;
}

export interface Line {
  readonly status: string;
  readonly score: number | null;
  readonly count?: string;
  readonly stats: Stats;
}

/** Times a whole process. A search may end unproven, with status 3. */
export function time([file, ...args]: readonly string[], input = ""): Timed {
  const startedAt = performance.now();
  const { status, stdout, stderr, error } = spawnSync(file, args, {
    input,
    env: ENV,
    encoding: "utf8",
    maxBuffer: 2 ** 30,
  });
  const ms = performance.now() - startedAt;
  if (status !== 0 && status !== 3)
    throw error ?? new Error(`${file} ${args.join(" ")} ended with ${status}: ${stderr}`);
  return { ms, stdout, stderr };
}

export function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1];
}

/** The median time of each task. They take turns, so that a noisy moment hits them alike. */
export function medians(rounds: number, tasks: readonly (() => Timed)[]): number[] {
  const times = Array.from({ length: rounds }, () => tasks.map((task) => task().ms));
  return tasks.map((_, index) => median(times.map((round) => round[index])));
}

export function grid(args: readonly string[], input = ""): Timed {
  return time([process.execPath, GRID, ...args], input);
}

export function gridJson(
  args: readonly string[],
  input: string,
): Timed & { readonly lines: Line[]; readonly peakMb: number } {
  const run = time(
    [process.execPath, "--require", inProject("apps/bench/report-memory.cjs"), GRID, ...args, "--json"],
    input,
  );
  const lines = run.stdout
    .trimEnd()
    .split("\n")
    .map((line) => JSON.parse(line) as Line);
  return { ...run, lines, peakMb: Number(/peak (\d+)/.exec(run.stderr)?.[1]) / 1024 };
}

export function compileBaseline(name: string): string {
  const binary = join(SCRATCH, name);
  execFileSync("g++", ["-O2", "-march=native", "-o", binary, inProject(`apps/bench/baselines/${name}.cpp`)]);
  return binary;
}
