import type { Settings } from "./messages.ts";
import { OWN, puzzleNamed } from "./puzzles.ts";

// A link keeps the settings in its fragment, which no server sees:
//   #v=1&puzzle=2048&input=…&case=1&strategy=auto&seconds=2&nodes=1000&option.moves=5
const FORMAT_VERSION = "1";

export function writeLink({
  puzzle,
  input,
  caseNumber,
  strategy,
  seconds,
  nodes,
  options,
}: Settings): string {
  const named = Object.entries(options).map(([name, value]) => [`option.${name}`, value]);
  const entries = [
    ...Object.entries({ v: FORMAT_VERSION, puzzle, input, case: caseNumber, strategy, seconds, nodes }),
    ...named,
  ];
  return `#${new URLSearchParams(entries.filter(([, value]) => value !== undefined).map((pair) => pair.map(String)))}`;
}

/** It throws on a link that it cannot read. */
export function readLink(fragment: string): Settings | undefined {
  if (fragment.length <= 1) return undefined;
  const fields = new URLSearchParams(fragment.slice(1));
  const puzzle = fields.get("puzzle") ?? "";
  if (![FORMAT_VERSION, "2"].includes(fields.get("v") ?? ""))
    throw new Error(`expected a link in format ${FORMAT_VERSION}, found ${fields.get("v") ?? "no format"}`);
  if (puzzle !== OWN && !puzzleNamed(puzzle))
    throw new Error(`the link names an unknown puzzle, "${puzzle}"`);
  const number = (name: string): number | undefined =>
    fields.has(name) ? Number(fields.get(name)) : undefined;
  const options = [...fields]
    .filter(([name]) => name.startsWith("option."))
    .map(([name, value]) => [name.slice("option.".length), value]);
  return {
    puzzle,
    input: fields.get("code") ?? fields.get("input") ?? "",
    caseNumber: number("case") ?? 1,
    strategy: fields.get("strategy") ?? "auto",
    seconds: number("seconds"),
    nodes: number("nodes"),
    options: Object.fromEntries(options),
  };
}
