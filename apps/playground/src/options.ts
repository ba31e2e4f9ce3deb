import type { OptionSpec, OptionValues } from "@grid/puzzle";
import type { OptionTexts } from "./settings.ts";

export type Specs = Readonly<Record<string, OptionSpec<unknown>>>;

export function choicesOf(spec: OptionSpec<unknown>): readonly unknown[] | undefined {
  return spec.choices ?? (typeof spec.default === "boolean" ? [false, true] : undefined);
}

/** `maxLoad` is "Max load". */
export function labelOf(name: string): string {
  return name[0].toUpperCase() + name.slice(1).replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`);
}

export function textsOf(values: Partial<OptionValues> = {}): OptionTexts {
  return Object.fromEntries(Object.entries(values).map(([name, value]) => [name, String(value)]));
}

/** Gives each text its option's type. One that has no such value stays a text, for `resolveOptions` to refuse. */
export function valuesOf(specs: Specs | undefined, texts: OptionTexts): OptionValues {
  const entries = Object.entries(specs ?? {}).flatMap(([name, spec]) => {
    const text = texts[name];
    if (text === undefined || (text === "" && spec.optional)) return [];
    const isNumber = typeof spec.default === "number" && !Number.isNaN(Number(text)) && text.trim() !== "";
    const choice = choicesOf(spec)?.find((other) => String(other) === text);
    return [[name, choice ?? (isNumber ? Number(text) : text)]];
  });
  return Object.fromEntries(entries);
}

/** Puzzles speak of their options as flags. Here they are fields: `--goal x` is "Goal: x". */
export function withFieldNames(text: string, specs: Specs = {}): string {
  return text.replace(/--(\w+) /g, (flag, name: string) =>
    Object.hasOwn(specs, name) ? `${labelOf(name)}: ` : flag,
  );
}
