import { builtInStrategies, type OptionValues, type Problem, replay, type Strategy } from "@grid/search";
import { badResult } from "@grid/search/toolkit";
import { InputError, isInputError } from "./input-error.ts";
import { resolveOptions } from "./options.ts";
import type { Picture } from "./picture.ts";
import type { Case, Host, Puzzle, PuzzleDefinition } from "./puzzle.ts";

/** The cases of a text, by the puzzle's `split` if it has one. */
export function casesOf(puzzle: Puzzle, text: string): Case[] {
  const cases = puzzle.split?.(text) ?? [{ text, line: 1 }];
  const stray = Array.isArray(cases) ? cases.findIndex((one) => typeof one === "string") : -1;
  if (stray >= 0) throw badResult("split", "a { text, line } for each case", cases[stray]);
  return cases;
}

/** Parses one case with the defaults filled in. An error's line is counted in the whole text. */
export function problemOf(
  puzzle: Puzzle,
  oneCase: Case,
  options?: OptionValues,
  host: Host = {},
): Problem<unknown, unknown> {
  const { text, line } = oneCase;
  const values = resolveOptions(puzzle.options, options);
  try {
    return puzzle.parse(text, values, host);
  } catch (error) {
    if (!isInputError(error) || !puzzle.split) throw error;
    throw new InputError(error.reason ?? error.message, line + (error.line ?? 1) - 1);
  }
}

/** The puzzle's own strategies and the built-in ones. Its own take the place of any with the same name. */
export function strategiesOf(puzzle: Puzzle, options?: Parameters<typeof builtInStrategies>[0]): Strategy[] {
  const own = puzzle.strategies ?? [];
  return [
    ...builtInStrategies(options).filter(({ name }) => !own.some((other) => other.name === name)),
    ...own,
  ];
}

/** A strategy with some of its options set. It throws an `InputError` for one that it lacks or does not allow. */
export function configured(strategy: Strategy, given: OptionValues = {}): Strategy {
  const names = Object.keys(given);
  const unknown = names.find(
    (name) => !strategy.withOptions || !Object.hasOwn(strategy.optionSpecs ?? {}, name),
  );
  if (unknown !== undefined) throw new InputError(`${strategy.name} has no option called ${unknown}`);
  if (names.length === 0 || !strategy.withOptions) return strategy;
  return strategy.withOptions(resolveOptions<OptionValues>(strategy.optionSpecs, given));
}

/** A state of the case `text`, as the puzzle draws it; `undefined` if it has no `draw`. */
export function pictureOf(
  puzzle: Puzzle,
  state: unknown,
  text: string,
  options?: OptionValues,
): Picture | undefined {
  // A second parameter with a default is the plug-in's own, and keeps that default.
  if (puzzle.draw?.length === 1) return puzzle.draw(state);
  const definition: PuzzleDefinition = puzzle;
  return definition.draw?.(state, { text, options: resolveOptions(puzzle.options, options) });
}

/** An action as users read and type it. */
export function nameAction(puzzle: Puzzle, action: unknown, state: unknown): string {
  if (puzzle.nameAction) return String(puzzle.nameAction(action, state));
  if (typeof action !== "object" || action === null) return String(action);
  return JSON.stringify(action, (_, value: unknown) => (typeof value === "bigint" ? String(value) : value));
}

/** A plan as users read and type it. */
export function namePlan(
  puzzle: Puzzle,
  problem: Problem<unknown, unknown>,
  actions: readonly unknown[],
): string[] {
  const states = puzzle.nameAction ? replay(problem, actions) : [];
  return actions.map((action, index) => nameAction(puzzle, action, states[index]));
}
