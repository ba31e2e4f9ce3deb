import { Option } from "commander";
import { limitFlags, tuningFlags } from "../flags/search-flags.ts";
import { readStopAt } from "../flags/values.ts";
import type { CommandSpec } from "./command.ts";
import { runSolve } from "./solve.ts";

const json = (what: string): Option => new Option("--json", `print ${what} as JSON`);
const stats = (): Option => new Option("--stats", "print statistics on standard error");

/** Commander takes a flag that starts with "no-" for a negation. */
function noSolution(): Option {
  const option = new Option(
    "--no-solution <TEXT>",
    "print TEXT for a case with no solution, and count it a success",
  );
  option.negate = false;
  return option;
}

export const COMMANDS: readonly CommandSpec[] = [
  {
    name: "solve",
    operands: "<PUZZLE> [FILE]",
    summary: "print the best score of each case",
    examples: [
      "solve 2048 < in.txt",
      "solve 2048 in.txt --moves 10 --show",
      "solve ./my-puzzle.ts in.txt --time-limit 2s --json",
    ],
    flags: () => [
      new Option(
        "--strategy <NAME>",
        "how to search; grid list names the choices (default: the puzzle's, or auto)",
      ),
      ...tuningFlags(),
      ...limitFlags(),
      new Option("--stop-at <first|SCORE>", "stop at the first plan, or the first that good").argParser(
        readStopAt,
      ),
      noSolution(),
      new Option("--show", "draw the plan move by move").conflicts("json"),
      new Option("--trace <FILE>", "write the start of the search tree for Graphviz"),
      stats(),
      json("one line for each case"),
    ],
    load: async () => runSolve,
  },
  {
    name: "compare",
    operands: "<PUZZLE> [FILE]",
    summary: "run every strategy that fits, and tabulate the results",
    examples: ["compare rush-hour board.txt", "compare 2048 in.txt --moves 10 --time-limit 10s"],
    flags: () => [
      ...tuningFlags(),
      ...limitFlags("the time for each strategy (default: 2s)"),
      json("one line for each run"),
    ],
    load: async () => (await import("./compare.ts")).runCompare,
  },
  {
    name: "count",
    operands: "<PUZZLE> [FILE]",
    summary: "count the plans that reach a goal",
    examples: ["count ./queens.ts size.txt"],
    flags: () => [...limitFlags(), stats(), json("one line for each case")],
    load: async () => (await import("./count.ts")).runCount,
  },
  {
    name: "list",
    operands: "",
    summary: "list the built-in puzzles and strategies",
    examples: ["list"],
    flags: () => [],
    load: async () => (await import("./list.ts")).runList,
  },
];
