import type { SortedLine } from "./tokenize.ts";

// By its form, a header cannot be told from a damaged row such as `ten sixty` or `N/A N/A`. Only its words can.
const COLUMN_NAME = new RegExp(
  `^(?:[a-z]|(?:${[
    "id|index|item|job|task|node|vertex|city|from|to|source|target|src|dst|row|col|column",
    "weight|wt|value|val|profit|cost|price|size|volume|capacity|demand|count|quantity|amount|penalty|reward",
    "length|width|height|distance|time|duration|start|end|finish|deadline|release|due",
  ].join("|")})s?)$`,
  "i",
);

export function isColumnName(word: string): boolean {
  return COLUMN_NAME.test(word);
}

function wordsOf(text: string): string[] {
  return text.split(/[\s,;|]+/).filter((word) => word !== "");
}

/** Whether a line can only be the names of the columns of a row of numbers. */
function namesColumns(text: string, row: string): boolean {
  const names = wordsOf(text.toLowerCase());
  // A lone letter, or a repeated one, may mark a missing value.
  const isTelling = names.join("").length > 1 && new Set(names).size === names.length;
  return isTelling && names.length === wordsOf(row).length && names.every(isColumnName);
}

/** The lines, less each header that stands right above its row. */
export function* withoutColumnNames(lines: Iterable<SortedLine>): Generator<SortedLine, void, undefined> {
  let heading: SortedLine | undefined;
  for (const line of lines) {
    if (heading && !(line.kind === "content" && namesColumns(heading.text, line.text))) yield heading;
    heading = line.kind === "heading" ? line : undefined;
    if (!heading) yield line;
  }
  if (heading) yield heading;
}
