import type { Puzzle } from "@grid/puzzle";

/** The text for a case with no solution. A plug-in's `noSolution` that is no string is its own affair. */
export function noSolutionText(puzzle: Puzzle, flags: { readonly noSolution?: string }): string | undefined {
  return flags.noSolution ?? (typeof puzzle.noSolution === "string" ? puzzle.noSolution : undefined);
}
