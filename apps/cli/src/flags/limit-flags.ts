import type { Limits } from "@grid/search";
import { Option } from "commander";
import { readDuration, readSize, wholeNumber } from "./values.ts";

export interface LimitFlags {
  readonly timeLimit?: number;
  readonly nodeLimit?: number;
  readonly memory?: number;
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

export function limitsOf({ timeLimit, nodeLimit, memory }: LimitFlags): Limits {
  return { timeLimitMs: timeLimit, nodeLimit, memoryLimitBytes: memory };
}
