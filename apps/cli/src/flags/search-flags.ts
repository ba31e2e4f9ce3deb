import { type Puzzle, strategiesOf } from "@grid/puzzle";
import type { Limits, Strategy } from "@grid/search";
import { Option } from "commander";
import { Failure } from "../failure.ts";
import { suggest } from "../suggest.ts";
import { readDuration, readSize, readWeight, wholeNumber } from "./values.ts";

export interface LimitFlags {
  readonly timeLimit?: number;
  readonly nodeLimit?: number;
  readonly memory?: number;
}

export interface StrategyFlags {
  readonly strategy?: string;
  readonly weight?: number;
  readonly width?: number;
}

export function memoryFlag(): Option {
  return new Option(
    "--memory <SIZE>",
    "cap tables, frontiers and the stack, such as 256MB (default: 1GB)",
  ).argParser(readSize);
}

export function limitFlags(timeLimit = "stop each case after this long, such as 500ms, 2s or 1m"): Option[] {
  return [
    new Option("--time-limit <TIME>", timeLimit).argParser(readDuration),
    new Option("--node-limit <N>", "stop after expanding this many states").argParser(wholeNumber(0)),
    memoryFlag(),
  ];
}

export function tuningFlags(): Option[] {
  return [
    new Option("--weight <W>", "for a-star: above 1, a plan sooner, within W times the best").argParser(
      readWeight,
    ),
    new Option("--width <N>", "for beam: the states kept at each depth (default: it widens)").argParser(
      wholeNumber(1),
    ),
  ];
}

export function limitsOf({ timeLimit, nodeLimit, memory }: LimitFlags): Limits {
  return { timeLimitMs: timeLimit, nodeLimit, memoryLimitBytes: memory };
}

/** `--weight` and `--width` choose their strategy if none is named. */
export function chooseStrategy(puzzle: Puzzle, { strategy, weight, width }: StrategyFlags): Strategy {
  const implied = weight !== undefined ? "a-star" : width !== undefined ? "beam" : undefined;
  const name = strategy ?? implied ?? puzzle.defaultStrategy ?? "auto";
  const strategies = strategiesOf(puzzle, { weight, width });
  const chosen = strategies.find((candidate) => candidate.name === name);
  if (!chosen)
    throw new Failure(
      `there is no strategy called "${name}". ${suggest(
        name,
        strategies.map((other) => other.name),
      )}`,
    );
  if (weight !== undefined && name !== "a-star") throw new Failure(`--weight is for a-star, not ${name}`);
  if (width !== undefined && name !== "beam") throw new Failure(`--width is for beam, not ${name}`);
  return chosen;
}
