import { casesOf, InputError, isInputError, type Puzzle, problemOf, type TableCache } from "@grid/puzzle";
import { valuesOf, withFieldNames } from "../options.ts";
import { PlacedError } from "./fault.ts";
import type { Context, Loaded } from "./tasks/context.ts";

/** Reads the chosen case of the input, and tells the page how many there are and what the puzzle notes. */
export function loadCase(puzzle: Puzzle, { settings, send }: Context, cache?: TableCache): Loaded {
  const notes: string[] = [];
  const note = (text: string): void => void notes.push(withFieldNames(text, puzzle.options));
  let count = 0;
  try {
    const cases = casesOf(puzzle, settings.input);
    count = cases.length;
    const one = cases[count === 1 ? 0 : settings.caseNumber - 1];
    if (count === 0) throw new InputError({ expected: "a case", found: "none" });
    if (!one)
      throw new InputError({ expected: `a case from 1 to ${count}`, found: String(settings.caseNumber) });
    const options = valuesOf(puzzle.options, settings.options);
    const problem = problemOf(puzzle, one, options, { cache, note });
    return { puzzle, problem, input: one.text, options, answer: one.answer };
  } catch (error) {
    if (!isInputError(error)) throw error;
    const reason = withFieldNames(error.reason, puzzle.options);
    throw error.line === undefined ? new InputError(reason) : new PlacedError("input", error.line, reason);
  } finally {
    send({ kind: "cases", count });
    send({ kind: "notes", notes });
  }
}
