const CELL = "[A-Za-z._0-]";
/** A whole board or a row as one word, or a row with its cells apart. */
const CELLS = new RegExp(
  String.raw`(?<![\w.-])(?:${CELL}{36}|${CELL}{6}|${CELL}(?:[ ,\t]${CELL}){5})(?![\w.-])`,
  "g",
);
const OTHER_EMPTY = /[_0-]/g;

function marksIn(cells: string): Set<string> {
  return new Set(cells.match(/[._0-]/g));
}

/**
 * Writes `_`, `-` or `0` as a dot. A board with two such marks, or with dots too, stays as it is:
 * its `0` may be a slip for `O`. Boards in rows are judged together, so `------` among dotted rows stays a rule.
 */
export function withDots(text: string): string {
  const rows = (text.match(CELLS) ?? []).filter((cells) => cells.length < 36 && /[A-Za-z]/.test(cells));
  const marksOfRows = marksIn(rows.join(""));
  return text.replace(CELLS, (cells) => {
    const marks = cells.length < 36 ? marksOfRows : marksIn(cells);
    const isBoard = cells.length < 36 || /[A-Za-z]/.test(cells);
    if (marks.size !== 1 || !isBoard || (marks.has("0") && cells.includes("o"))) return cells;
    return cells.replace(OTHER_EMPTY, (mark) => (marks.has(mark) ? "." : mark));
  });
}
