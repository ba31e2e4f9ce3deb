import type { SolveOptions } from "@grid/search";
import { InvalidArgumentError } from "commander";

const DECIMAL = String.raw`(\d+(?:\.\d*)?|\.\d+)(e[+-]?\d+)?`;
const TIME_UNITS: Readonly<Record<string, number>> = { ms: 1, s: 1000, m: 60_000, h: 3_600_000 };
const SIZE_UNITS: Readonly<Record<string, number>> = {
  b: 1,
  kb: 2 ** 10,
  mb: 2 ** 20,
  gb: 2 ** 30,
  tb: 2 ** 40,
};

function withUnit(text: string, units: Readonly<Record<string, number>>, expected: string): number {
  const match = new RegExp(`^${DECIMAL} ?([a-z]+)$`).exec(text.toLowerCase().replace(/ib$/, "b"));
  if (!match || !Object.hasOwn(units, match[3])) throw new InvalidArgumentError(`Expected ${expected}.`);
  return Number(match[1] + (match[2] ?? "")) * units[match[3]];
}

export function readDuration(text: string): number {
  return withUnit(text, TIME_UNITS, "a time such as 500ms, 2s or 1m");
}

export function readSize(text: string): number {
  return Math.floor(withUnit(text, SIZE_UNITS, "a size such as 256MB or 2GB"));
}

export function readNumber(text: string, expected = "a number"): number {
  if (new RegExp(`^[+-]?${DECIMAL}$`, "i").test(text) && Number.isFinite(Number(text))) return Number(text);
  throw new InvalidArgumentError(`Expected ${expected}.`);
}

export function wholeNumber(min: number, max: number = Number.MAX_SAFE_INTEGER): (text: string) => number {
  const expected = `a whole number${max < Number.MAX_SAFE_INTEGER ? ` from ${min} to ${max}` : `, ${min} or more`}`;
  return (text) => {
    const value = readNumber(text, expected);
    if (Number.isInteger(value) && value >= min && value <= max) return value;
    throw new InvalidArgumentError(`Expected ${expected}.`);
  };
}

export type StopAt = Pick<SolveOptions, "stopAt" | "stopAtGap">;

export function readStopAt(text: string): StopAt {
  const expected = '"first", a score, or a gap such as 2%';
  if (text === "first") return { stopAt: text };
  if (!text.endsWith("%")) return { stopAt: readNumber(text, expected) };
  const percent = readNumber(text.slice(0, -1).trimEnd(), expected);
  if (percent < 0) throw new InvalidArgumentError("Expected a gap of 0% or more.");
  return { stopAtGap: percent / 100 };
}

export function readTolerance(text: string): number {
  const expected = "a number, 0 or more";
  const tolerance = readNumber(text, expected);
  if (tolerance < 0) throw new InvalidArgumentError(`Expected ${expected}.`);
  return tolerance;
}

const MOST_THREADS = 256;

export function readThreads(text: string): number {
  return text === "auto"
    ? process.getBuiltinModule("node:os").availableParallelism()
    : wholeNumber(1, MOST_THREADS)(text);
}
