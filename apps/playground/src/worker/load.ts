import { casesOf, InputError, type Puzzle, problemOf } from "@grid/puzzle";
import { defineProblem, type Problem } from "@grid/search";
import type { Settings } from "../messages.ts";
import { OWN, puzzleNamed } from "../puzzles.ts";

export interface Loaded {
  readonly puzzle: Puzzle;
  readonly problem: Problem<unknown, unknown>;
  /** The case, in the puzzle's exact format. */
  readonly input: string;
  readonly cases: number;
}

/** Runs the visitor's code as a module. Grid's own imports are given to it, on the same lines. */
async function loadCode(code: string): Promise<Loaded> {
  Object.assign(globalThis, { defineProblem });
  const source = code.replace(/^import \{ defineProblem \} from ["']@grid\/\w+["'];?/m, "");
  const url = URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
  try {
    const { default: problem } = (await import(/* @vite-ignore */ url)) as {
      default?: Problem<unknown, unknown>;
    };
    if (!problem)
      throw new Error("expected the code to export a problem, as in: export default defineProblem({ … })");
    return { puzzle: { name: OWN, description: "", parse: () => problem }, problem, input: "", cases: 1 };
  } finally {
    URL.revokeObjectURL(url);
  }
}

export async function load(settings: Settings): Promise<Loaded> {
  const puzzle = puzzleNamed(settings.puzzle);
  if (!puzzle) return loadCode(settings.input);
  const cases = casesOf(puzzle, settings.input);
  const one = cases[cases.length === 1 ? 0 : settings.caseNumber - 1];
  if (!one)
    throw new InputError({
      expected: `a case from 1 to ${cases.length}`,
      found: String(settings.caseNumber),
    });
  return { puzzle, problem: problemOf(puzzle, one, settings.options), input: one.text, cases: cases.length };
}
