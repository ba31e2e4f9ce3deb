import { fileURLToPath } from "node:url";
import { median, time } from "../processes.ts";
import type { Measured } from "./main.ts";

const TRIALS = fileURLToPath(new URL("./main.js", import.meta.url));

/** Each trial has a process of its own, so that none shapes the compiled code of another. */
export function trials(rounds: number, names: readonly string[]): Measured[] {
  const runs = Array.from({ length: rounds }, () =>
    names.map((name) => JSON.parse(time([process.execPath, TRIALS, name]).stdout) as Measured),
  );
  return names.map((_, index) => ({ ...runs[0][index], ms: median(runs.map((round) => round[index].ms)) }));
}
