import { type Case, casesOf, problemOf } from "@grid/puzzle";
import type { Problem } from "@grid/search";
import { graver, INTERRUPTED, OK } from "../exit-status.ts";
import { report } from "../failure.ts";
import { readInput, sourceName } from "../input/read-input.ts";
import { host } from "../puzzles/load-puzzle.ts";
import { catchInterrupt } from "../terminal/interrupt.ts";
import { note } from "../terminal/output.ts";
import type { PuzzleCall } from "./command.ts";

/** One case of the input, ready to work on. */
export interface Turn {
  readonly one: Case;
  readonly index: number;
  readonly problem: Problem<unknown, unknown>;
  /** Names the case at the start of a message, if there are several. */
  readonly label: string;
  readonly signal: AbortSignal;
}

export interface Batch {
  readonly cases: readonly Case[];
  readonly signal: AbortSignal;
  /**
   * Works on each case until Ctrl-C, and returns the gravest exit status. A case that fails is reported,
   * and the others go on; `onFailure` lets a command keep its output in step with them.
   */
  each(work: (turn: Turn) => Promise<number>, onFailure?: () => void): Promise<number>;
}

/** Reads the whole input, so that a fault anywhere in it is found before any search. */
export async function readBatch({
  puzzle,
  puzzleName,
  options,
  operands,
}: PuzzleCall<unknown>): Promise<Batch> {
  const cases = casesOf(puzzle, await readInput(operands[0]));
  const signal = catchInterrupt();
  return {
    cases,
    signal,
    async each(work, onFailure) {
      let status = OK;
      for (const [index, one] of cases.entries()) {
        const label = cases.length > 1 ? `case ${index + 1} (line ${one.line}): ` : "";
        try {
          // Only this parse of the case gives notes, so that each is printed once.
          const problem = problemOf(puzzle, one, options, { ...host, note: (text) => note(label + text) });
          status = graver(status, await work({ one, index, problem, label, signal }));
        } catch (error) {
          if (cases.length === 1 || (error instanceof Error && error.name === "ClusterError")) throw error;
          status = graver(
            status,
            report(error, { source: sourceName(operands[0]), puzzle: label + puzzleName }),
          );
          onFailure?.();
        }
        if (signal.aborted) return INTERRUPTED;
      }
      return status;
    },
  };
}
