import { type OptionSpec, type OptionValues, resolveOptions } from "@grid/puzzle";
import { type Command, Option } from "commander";
import { BROKEN } from "../exit-status.ts";
import { Failure } from "../failure.ts";
import { readNumber } from "./values.ts";

export type Specs = Readonly<Record<string, OptionSpec<number | string | boolean>>>;

export function flagOf(name: string): string {
  return `--${name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`)}`;
}

function optionOf(name: string, spec: OptionSpec<unknown>): Option {
  const flag = flagOf(name);
  if (typeof spec.default === "boolean") {
    return spec.default
      ? new Option(`--no-${flag.slice(2)}`, `turn off: ${spec.description}`)
      : new Option(flag, spec.description);
  }
  const placeholder =
    spec.placeholder ?? spec.choices?.join("|") ?? (typeof spec.default === "number" ? "N" : "TEXT");
  const help = spec.optional ? spec.description : `${spec.description} (default: ${spec.default})`;
  const option = new Option(`${flag} <${placeholder}>`, help);
  return typeof spec.default === "number" ? option.argParser((text) => readNumber(text)) : option;
}

/** Gives a command the options of a puzzle or strategy as flags. It returns a way to read those that were set. */
export function addOptionFlags(command: Command, owner: string, specs: Specs): () => OptionValues {
  const flags = Object.entries(specs).map(([name, spec]) => {
    const option = optionOf(name, spec).helpGroup(`Options of ${owner}:`);
    const isTaken = command.options.some((other) => other.attributeName() === option.attributeName());
    if (isTaken || option.name() === "help")
      throw new Failure(
        `${owner} has an option called ${name}, but the flag ${option.long} is taken`,
        BROKEN,
      );
    command.addOption(option);
    return { name, attribute: option.attributeName() };
  });
  return () => {
    const set = flags.filter(({ attribute }) => command.getOptionValueSource(attribute) === "cli");
    return Object.fromEntries(set.map(({ name, attribute }) => [name, command.getOptionValue(attribute)]));
  };
}

/** Refuses a value that its option does not allow, by the name of its flag. */
export function checkOptionFlags(specs: Specs | undefined, values: OptionValues): OptionValues {
  try {
    resolveOptions<OptionValues>(specs, values);
    return values;
  } catch (error) {
    throw new Failure(
      (error as Error).message.replace(/the option (\S+)/, (_, name: string) => flagOf(name)),
    );
  }
}
