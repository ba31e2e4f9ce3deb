import type { OptionValues, Puzzle } from "@grid/puzzle";
import type { Command } from "commander";
import { isClearlyPuzzle } from "../puzzles/names.ts";
import { addOptionFlags, checkOptionFlags } from "./option-flags.ts";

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

/** Gives a command the puzzle's options as flags. It returns a way to read those that were set. */
export function addPuzzleFlags(command: Command, puzzle: Puzzle): () => OptionValues {
  const read = addOptionFlags(command, puzzle.name, puzzle.options ?? {});
  return () => checkOptionFlags(puzzle.options, read());
}
