import { type Case, casesOf, problemOf } from "@grid/puzzle";
import type { Problem } from "@grid/search";
import { graver, INTERRUPTED, OK } from "../exit-status.ts";
import { report } from "../failure.ts";
import { readInput, sourceName } from "../input/read-input.ts";
import { demandKind, isGame } from "../puzzles/is-game.ts";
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
  /** Whether the first case that can be parsed gives a game; `undefined` if none can. No case is parsed twice. */
  holdsGame(): boolean | undefined;
  /**
   * Works on each case until Ctrl-C, and returns the gravest exit status. A case that fails is reported,
   * and the others go on; `onFailure` lets a command keep its output in step with them.
   */
  each(work: (turn: Turn) => Promise<number>, onFailure?: () => void): Promise<number>;
}

interface BatchCall extends PuzzleCall<unknown> {
  /** The input, if it has been read already to tell a game from a puzzle. */
  readonly batch?: Batch;
}

/** Reads the whole input, so that a fault anywhere in it is found before any search. */
export async function readBatch({ puzzle, puzzleName, options, operands, batch }: BatchCall): Promise<Batch> {
  if (batch) return batch;
  const cases = casesOf(puzzle, await readInput(operands[0]));
  const signal = catchInterrupt();
  const labelOf = (index: number): string =>
    cases.length > 1 ? `case ${index + 1} (line ${cases[index].line}): ` : "";
  // Only this parse of a case gives notes, so that each is printed once.
  const parse = (index: number): Turn["problem"] =>
    problemOf(puzzle, cases[index], options, {
      ...host,
      casesToCome: cases.length - 1 - index,
      note: (text) => note(labelOf(index) + text),
    });
  /** What the first cases gave, until their turns come. */
  const early: ({ readonly problem: Turn["problem"] } | { readonly error: unknown })[] = [];
  const take = (index: number): Turn["problem"] => {
    const outcome = early.shift() ?? { problem: parse(index) };
    if ("error" in outcome) throw outcome.error;
    return outcome.problem;
  };
  return {
    cases,
    signal,
    holdsGame() {
      for (const index of cases.keys()) {
        try {
          early[index] ??= { problem: parse(index) };
        } catch (error) {
          early[index] = { error };
        }
        const outcome = early[index];
        if ("problem" in outcome) return isGame(outcome.problem);
      }
      return undefined;
    },
    async each(work, onFailure) {
      let status = OK;
      for (const [index, one] of cases.entries()) {
        const label = labelOf(index);
        try {
          const problem = demandKind(take(index));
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
