import { readData } from "../inputs.ts";
import { type Timed, time } from "../processes.ts";
import { demandEqual } from "../report.ts";

/** Connect Four positions with their known scores. */
export interface Positions {
  /** One position a line, without its score. */
  readonly input: string;
  readonly scores: readonly string[];
}

function fieldsOf(text: string): string[][] {
  return text
    .trim()
    .split(/\r?\n/)
    .map((line) => line.split(" "));
}

export function readPositions(path: string, count = Infinity): Positions {
  const rows = fieldsOf(readData(path)).slice(0, count);
  return { input: rows.map(([moves]) => moves).join("\n"), scores: rows.map(([, score]) => score) };
}

/** Times a solver that starts each line of its output with a score, and checks those. */
export function timeSolver(name: string, command: readonly string[], { input, scores }: Positions): Timed {
  const run = time(command, input);
  demandEqual(
    name,
    fieldsOf(run.stdout).map(([score]) => score),
    scores,
  );
  return run;
}
