import { type OptionSpecs, type OptionValues, resolveOptions } from "@grid/puzzle";
import type { Limits, Problem, Result } from "@grid/search";
import type { Send, Summary } from "../../messages.ts";
import { valuesOf } from "../../options.ts";
import type { StrategyOutline } from "../../outline.ts";
import type { Setting } from "../../scenes/scene.ts";
import { DEFAULT_STRATEGY, type OptionTexts, type Settings } from "../../settings.ts";

const MEMORY_BYTES = 384 * 2 ** 20;
const LIMIT = { description: "", default: 0, min: 0, optional: true };

/** What every task is given. */
export interface Context {
  readonly settings: Settings;
  readonly signal: AbortSignal;
  readonly send: Send;
}

/** A case, parsed. */
export interface Loaded extends Setting {
  readonly problem: Problem<unknown, unknown>;
  /** The score that the input states for it. */
  readonly answer?: number;
}

export type Search = Context & Loaded;

export function limitsOf({ settings: { seconds, nodes }, signal }: Context): Omit<Limits, "onProgress"> {
  resolveOptions<OptionValues>(
    { "Time limit": LIMIT, "Node limit": { ...LIMIT, integer: true } },
    { "Time limit": seconds, "Node limit": nodes },
  );
  return {
    timeLimitMs: seconds === undefined ? undefined : 1000 * seconds,
    nodeLimit: nodes,
    memoryLimitBytes: MEMORY_BYTES,
    signal,
  };
}

/** A problem's strategy or a game's. */
interface Tunable<Self> extends StrategyOutline {
  withOptions?(values: OptionValues): Self;
}

/** With no option typed, a strategy stays as its plug-in made it. */
function tuned<Named extends Tunable<Named>>(strategy: Named, texts: OptionTexts = {}): Named {
  const given = valuesOf(strategy.optionSpecs, texts);
  if (!strategy.withOptions || Object.keys(given).length === 0) return strategy;
  return strategy.withOptions(resolveOptions(strategy.optionSpecs as OptionSpecs<OptionValues>, given));
}

/** The one of `strategies` that the form names, with the form's options. */
export function chosenStrategy<Named extends Tunable<Named>>(
  strategies: readonly Named[],
  { settings, puzzle }: Search,
): Named {
  const wanted =
    settings.strategy === DEFAULT_STRATEGY ? (puzzle.defaultStrategy ?? "auto") : settings.strategy;
  const strategy = strategies.findLast(({ name }) => name === wanted);
  if (strategy) return tuned(strategy, settings.strategyOptions);
  throw new Error(
    `expected a strategy among ${strategies.map(({ name }) => name).join(", ")}, found ${wanted}`,
  );
}

export function summarize(
  { objective }: Problem<unknown, unknown>,
  result: Result<unknown, unknown>,
): Summary {
  const { strategy, status, bound, gap, foundBy, stoppedBy, unbounded, hints, stats } = result;
  const score = "score" in result ? result.score : undefined;
  return { objective, strategy, status, score, bound, gap, foundBy, stoppedBy, unbounded, hints, stats };
}
