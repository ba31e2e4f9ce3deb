import type { Puzzle } from "@grid/puzzle";
import { BROKEN } from "../exit-status.ts";
import { Failure } from "../failure.ts";

const OPTIONAL_METHODS = ["split", "draw", "nameAction", "readAction", "generate", "shrink"];

function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null;
}

function findFault(puzzle: Record<string, unknown>): string | undefined {
  if (typeof puzzle.parse !== "function") return "has no parse() method";
  for (const member of ["name", "description"])
    if (typeof puzzle[member] !== "string") return `has no ${member}`;
  const notMethod = OPTIONAL_METHODS.find(
    (name) => puzzle[name] !== undefined && typeof puzzle[name] !== "function",
  );
  if (notMethod) return `has a ${notMethod} that is not a function`;

  const { strategies = [], examples = [], options = {} } = puzzle;
  const isStrategy = (item: unknown): boolean =>
    isRecord(item) && typeof item.name === "string" && typeof item.search === "function";
  if (!Array.isArray(strategies) || !strategies.every(isStrategy))
    return "has strategies that are not a list of { name, search }";
  const isExample = (item: unknown): boolean => isRecord(item) && typeof item.input === "string";
  if (!Array.isArray(examples) || !examples.every(isExample))
    return "has examples that are not a list of { name, input }";
  for (const [name, spec] of Object.entries(options ?? {})) {
    if (!/^[a-z][\w-]*$/i.test(name)) return `has an option, "${name}", whose name cannot be a flag`;
    const hasDefault = isRecord(spec) && ["number", "string", "boolean"].includes(typeof spec.default);
    if (!hasDefault) return `has an option, ${name}, with no number, string or boolean as its default`;
  }
  return undefined;
}

/** The puzzle that a module exports, or a failure that says how the module falls short. */
export function checkPlugin(file: string, exported: Record<string, unknown>): Puzzle {
  const puzzle = "default" in exported || "parse" in exported ? (exported.default ?? exported) : undefined;
  const names = Object.keys(exported).join(", ") || "nothing";
  const fault = isRecord(puzzle)
    ? findFault(puzzle)
    : puzzle === undefined
      ? `is missing (it exports ${names})`
      : `is a ${typeof puzzle}`;
  if (fault === undefined) return puzzle as Puzzle;
  const expected = "expected export default definePuzzle({ name, description, parse })";
  throw new Failure(`${file} is not a plug-in: ${expected}, but its default export ${fault}`, BROKEN);
}
