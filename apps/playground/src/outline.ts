import { type Example, type Puzzle, strategiesOf } from "@grid/puzzle";
import type { Specs } from "./options.ts";

/** What the form shows of a strategy, be it a problem's or a game's. */
export interface StrategyOutline {
  readonly name: string;
  readonly optionSpecs?: Specs;
}

/** What the form shows of a puzzle. It is plain data, so a worker can tell it of the visitor's code. */
export interface Outline {
  readonly takesInput: boolean;
  readonly options: Specs;
  readonly examples: readonly Example[];
  readonly strategies: readonly StrategyOutline[];
  readonly defaultStrategy?: string;
}

/** `auto` is for those who want no choices, so its seed gets no field. */
export function outlineOfStrategy({
  name,
  optionSpecs,
  withOptions,
}: StrategyOutline & { readonly withOptions?: unknown }): StrategyOutline {
  return { name, optionSpecs: withOptions && name !== "auto" ? optionSpecs : undefined };
}

export function outlineOf(puzzle: Puzzle): Outline {
  return {
    takesInput: true,
    options: puzzle.options ?? {},
    examples: puzzle.examples ?? [],
    strategies: strategiesOf(puzzle).map(outlineOfStrategy),
    defaultStrategy: puzzle.defaultStrategy,
  };
}
