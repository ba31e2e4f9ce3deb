import { type Example, type Puzzle, strategiesOf } from "@grid/puzzle";
import type { Specs } from "./options.ts";

/** What the form shows of a puzzle. It is plain data, so a worker can tell it of the visitor's code. */
export interface Outline {
  readonly takesInput: boolean;
  readonly options: Specs;
  readonly examples: readonly Example[];
  readonly strategies: readonly string[];
}

export function outlineOf(puzzle: Puzzle): Outline {
  return {
    takesInput: true,
    options: puzzle.options ?? {},
    examples: puzzle.examples ?? [],
    strategies: strategiesOf(puzzle).map(({ name }) => name),
  };
}
