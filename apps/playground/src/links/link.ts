import { puzzleNamed } from "../puzzles.ts";
import { DEFAULT_STRATEGY, type OptionTexts, OWN, type Settings } from "../settings.ts";

// A link keeps the settings in its fragment, which no server sees:
//   #v=1&puzzle=2048&input=…&case=1&strategy=auto&seconds=2&nodes=1000&option.moves=5
//   #v=2&puzzle=own&code=…&input=…&case=1&strategy=default
//   #v=3&puzzle=2048&input=…&case=1&strategy=beam&strategy.width=8
// Format 3 is format 2 with the options of a strategy.
// Format 1 holds the visitor's code as `input`. A link is written in the oldest format that can hold it.
const FORMATS = ["1", "2", "3"];
const OPTION = "option.";
const STRATEGY_OPTION = "strategy.";

export function writeLink(settings: Settings): string {
  const { puzzle, code, input, caseNumber, strategy, seconds, nodes, options } = settings;
  const tuning = Object.entries(settings.strategyOptions ?? {});
  const v = tuning.length > 0 ? 3 : puzzle === OWN ? 2 : 1;
  const head = puzzle === OWN ? { v, puzzle, code } : { v, puzzle };
  const entries = [
    ...Object.entries({ ...head, input, case: caseNumber, strategy, seconds, nodes }),
    ...Object.entries(options).map(([name, value]) => [OPTION + name, value]),
    ...tuning.map(([name, value]) => [STRATEGY_OPTION + name, value]),
  ];
  const given = entries.filter(([, value]) => value !== undefined);
  return `#${new URLSearchParams(given.map((pair) => pair.map(String)))}`;
}

/** It throws on a link that it cannot read. */
export function readLink(fragment: string): Settings | undefined {
  if (fragment.length <= 1) return undefined;
  const fields = new URLSearchParams(fragment.slice(1));
  const format = fields.get("v") ?? "no format";
  const puzzle = fields.get("puzzle") ?? "";
  if (!FORMATS.includes(format))
    throw new Error(
      `expected a link in format ${FORMATS.slice(0, -1).join(", ")} or ${FORMATS.at(-1)}, found ${format}`,
    );
  if (puzzle !== OWN && !puzzleNamed(puzzle))
    throw new Error(`the link names an unknown puzzle, "${puzzle}"`);
  const number = (name: string): number | undefined =>
    fields.has(name) ? Number(fields.get(name)) : undefined;
  const textsUnder = (prefix: string): OptionTexts =>
    Object.fromEntries(
      [...fields]
        .filter(([name]) => name.startsWith(prefix))
        .map(([name, value]) => [name.slice(prefix.length), value]),
    );
  const codeField = format === "1" ? "input" : "code";
  return {
    puzzle,
    code: puzzle === OWN ? (fields.get(codeField) ?? "") : "",
    input: puzzle === OWN && codeField === "input" ? "" : (fields.get("input") ?? ""),
    caseNumber: number("case") ?? 1,
    strategy: fields.get("strategy") ?? (puzzle === OWN ? DEFAULT_STRATEGY : "auto"),
    seconds: number("seconds"),
    nodes: number("nodes"),
    options: textsUnder(OPTION),
    strategyOptions: format === "3" ? textsUnder(STRATEGY_OPTION) : undefined,
  };
}
