import { type Example, type Puzzle, resolveOptions, seededRandom } from "@grid/puzzle";
import { textsOf, valuesOf } from "../options.ts";
import { puzzleNamed } from "../puzzles.ts";
import { DEFAULT_STRATEGY, type Settings } from "../settings.ts";
import { STARTER_CODE } from "./starter-code.ts";

export function withExample(settings: Settings, { input, options }: Example): Settings {
  return { ...settings, input, caseNumber: 1, options: textsOf(options) };
}

/** It throws if an option is not allowed. */
export function withRandomCase(settings: Settings): Settings {
  const { options, generate } = puzzleNamed(settings.puzzle) as Puzzle;
  const values = resolveOptions(options, valuesOf(options, settings.options));
  return { ...settings, input: generate?.(seededRandom(Date.now()), values) ?? "", caseNumber: 1 };
}

/** What someone sees who opens a puzzle, or the editor, for the first time. */
export function freshSettings(name: string): Settings {
  const puzzle = puzzleNamed(name);
  const blank = { puzzle: name, code: "", input: "", caseNumber: 1, options: {} };
  if (!puzzle) return { ...blank, code: STARTER_CODE, strategy: DEFAULT_STRATEGY };
  const settings = { ...blank, strategy: puzzle.defaultStrategy ?? "auto" };
  return puzzle.examples?.length ? withExample(settings, puzzle.examples[0]) : settings;
}
