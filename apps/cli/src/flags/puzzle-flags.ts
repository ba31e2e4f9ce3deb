import { type OptionSpec, type OptionValues, type Puzzle, resolveOptions } from "@grid/puzzle";
import { type Command, Option } from "commander";
import { BROKEN } from "../exit-status.ts";
import { Failure } from "../failure.ts";
import { isClearlyPuzzle } from "../puzzles/load-puzzle.ts";
import { readNumber } from "./values.ts";

/** Finds the PUZZLE argument before its own flags are known, since it must be loaded to learn them. */
export function findPuzzleName(command: Command, args: readonly string[]): string | undefined {
  let previous: "value due" | "unknown flag" | undefined;
  for (const [index, arg] of args.entries()) {
    if (previous === "value due") previous = undefined;
    else if (arg === "--") return args[index + 1];
    else if (arg.startsWith("-") && !/^-\d/.test(arg)) {
      const known = command.options.find(({ long }) => long === arg);
      const takesNothing = arg.includes("=") || arg === "--help" || arg === "-h";
      previous = known?.required ? "value due" : known || takesNothing ? undefined : "unknown flag";
    } else if (previous === undefined || isClearlyPuzzle(arg)) return arg;
    else previous = undefined;
  }
  return undefined;
}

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

/** Gives a command the puzzle's options as flags. It returns a way to read those that were set. */
export function addPuzzleFlags(command: Command, puzzle: Puzzle): () => OptionValues {
  const flags = Object.entries(puzzle.options ?? {}).map(([name, spec]) => {
    const option = optionOf(name, spec).helpGroup(`Options of ${puzzle.name}:`);
    if (
      option.name() === "help" ||
      command.options.some((other) => other.attributeName() === option.attributeName())
    ) {
      throw new Failure(
        `${puzzle.name} has an option called ${name}, but ${option.long} is one of grid's own flags`,
        BROKEN,
      );
    }
    command.addOption(option);
    return { name, attribute: option.attributeName() };
  });
  return () => {
    const set = flags.filter(({ attribute }) => command.getOptionValueSource(attribute) === "cli");
    const values: OptionValues = Object.fromEntries(
      set.map(({ name, attribute }) => [name, command.getOptionValue(attribute)]),
    );
    try {
      resolveOptions(puzzle.options, values);
    } catch (error) {
      throw new Failure(
        (error as Error).message.replace(/the option (\S+)/, (_, name: string) => flagOf(name)),
      );
    }
    return values;
  };
}
