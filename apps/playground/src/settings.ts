/** Stands in for a puzzle's name where the visitor writes the code. */
export const OWN = "own";

/** Stands in for the name of the strategy that a plug-in, or else the engine, would choose. */
export const DEFAULT_STRATEGY = "default";

/** Options by name, as they are typed. */
export type OptionTexts = Readonly<Record<string, string>>;

/** Everything that the form says. */
export interface Settings {
  readonly puzzle: string;
  /** The visitor's code. It is empty for a built-in puzzle. */
  readonly code: string;
  readonly input: string;
  /** Which case of the input, from 1. */
  readonly caseNumber: number;
  readonly options: OptionTexts;
  readonly strategy: string;
  /** Those of the strategy's options that were typed. */
  readonly strategyOptions?: OptionTexts;
  readonly seconds?: number;
  readonly nodes?: number;
}

/** Whether two settings pose the same question, however they would search for its answer. */
export function isSameCase(one: Settings, other: Settings): boolean {
  const caseOf = ({ puzzle, code, input, caseNumber, options }: Settings): string =>
    JSON.stringify([puzzle, code, input, caseNumber, Object.entries(options).sort()]);
  return caseOf(one) === caseOf(other);
}

export function isSame(one: Settings, other: Settings): boolean {
  const names = ["strategy", "seconds", "nodes"] as const;
  const tuningOf = ({ strategyOptions = {} }: Settings): string =>
    JSON.stringify(Object.entries(strategyOptions).sort());
  return (
    names.every((name) => Object.is(one[name], other[name])) &&
    tuningOf(one) === tuningOf(other) &&
    isSameCase(one, other)
  );
}
