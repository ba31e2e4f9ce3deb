import type { OptionSpec } from "@grid/search";
import { InputError } from "./input-error.ts";
import { quote } from "./text/printable.ts";

/** One {@link OptionSpec} for each option. */
export type OptionSpecs<Options> = { readonly [Name in keyof Options]: OptionSpec<Options[Name]> };

/** Says in words which numbers a range holds. */
export function describeRange({
  min,
  max,
  integer,
}: Pick<OptionSpec<unknown>, "min" | "max" | "integer">): string {
  const noun = integer ? "a whole number" : "a number";
  if (min !== undefined)
    return max === undefined ? `${noun}, ${min} or more` : `${noun} from ${min} to ${max}`;
  return max === undefined ? noun : `${noun}, ${max} or less`;
}

export function isInRange(
  value: number,
  range: Pick<OptionSpec<unknown>, "min" | "max" | "integer">,
): boolean {
  const isWhole = range.integer ? Number.isInteger(value) : Number.isFinite(value);
  return isWhole && value >= (range.min ?? -Infinity) && value <= (range.max ?? Infinity);
}

function unmetDemand(spec: OptionSpec<unknown>, value: unknown): string | undefined {
  if (spec.choices) return spec.choices.includes(value) ? undefined : `one of ${spec.choices.join(", ")}`;
  if (typeof spec.default === "number") {
    return typeof value === "number" && isInRange(value, spec) ? undefined : describeRange(spec);
  }
  return typeof value === typeof spec.default ? undefined : `a ${typeof spec.default}`;
}

/**
 * Fills in defaults, and throws an `InputError` for a value that its option does not allow.
 * An optional option that is not given stays out.
 */
export function resolveOptions<Options>(
  specs: OptionSpecs<Options> | undefined,
  given: Partial<Options> = {},
): Options {
  const entries = Object.entries<OptionSpec<unknown>>(specs ?? {}).flatMap(([name, spec]) => {
    const value = given[name as keyof Options] ?? (spec.optional ? undefined : spec.default);
    if (spec.optional && value === undefined) return [];
    const expected = unmetDemand(spec, value);
    if (expected === undefined) return [[name, value]];
    throw new InputError({ expected: `the option ${name} to be ${expected}`, found: quote(String(value)) });
  });
  return Object.fromEntries(entries) as Options;
}
