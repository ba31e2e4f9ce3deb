import type { Grid, Position } from "../grid.ts";
import { InputError } from "../input-error.ts";
import { checkInputSize, MAX_INPUT_BYTES } from "./decode-text.ts";
import { FENCE, normalize, splitLines } from "./line-dressing.ts";
import { counted, quote } from "./printable.ts";

/** How a grid is laid out. */
export interface GridFormat {
  /** Whether the first line is the size: `N M`, `M N`, or the number of rows. Default: told from the text. */
  readonly header?: boolean;
}

export interface Line {
  readonly line: number;
  readonly text: string;
}

/** Cuts the lines of a grid into cells. */
export type RowReader<Value> = (lines: readonly Line[]) => Value[][];

interface Layout<Value> extends GridFormat {
  readonly spacesMatter?: boolean;
  readonly pad?: Value;
}

const SIZE = /^(\d+)(?:(?:\s*[,;x×]\s*|\s+)(\d+))?[\s,;]*$/;

export function linesOf(text: string): Line[] {
  checkInputSize(text.length);
  return Array.from(splitLines(text), (raw, index) => {
    const [line, plain] = [index + 1, normalize(raw)];
    // A terminal's colour codes would pass for cells and numbers.
    const control = /[^\P{Cc}\t]/u.exec(plain);
    if (control) throw new InputError({ line, expected: "plain text", found: quote(control[0]) });
    return { line, text: plain };
  });
}

/** Drops the fences and blank lines around a grid. Spaces as wide as the row beside them may be a row. */
function trimLines(lines: readonly Line[], spacesMatter: boolean): Line[] {
  const isFilled = ({ text }: Line): boolean => text.trim() !== "";
  let start = lines.findIndex(isFilled);
  let end = lines.findLastIndex(isFilled);
  if (start < 0) return [];
  const isFence = ({ text }: Line): boolean => text.startsWith("```") && FENCE.test(text.trim());
  if (start < end && isFence(lines[start]) && isFence(lines[end]))
    return trimLines(lines.slice(start + 1, end), spacesMatter);
  while (spacesMatter && lines[start - 1]?.text.length === lines[start].text.length) start--;
  while (spacesMatter && lines[end + 1]?.text.length === lines[end].text.length) end++;
  return lines.slice(start, end + 1);
}

function rectangleOf<Value>(lines: readonly Line[], read: RowReader<Value>): Value[][] {
  const rows = read(lines);
  const ragged = rows.findIndex(({ length }) => length !== rows[0].length);
  if (ragged < 0) return rows;
  throw new InputError({
    line: lines[ragged].line,
    expected: `${counted(rows[0].length, "cell")}, as in line ${lines[0].line}`,
    found: counted(rows[ragged].length, "cell"),
  });
}

/** Fills short rows on the right. A blank line is no short row: it may part two grids. */
function paddedRows<Value>(lines: readonly Line[], read: RowReader<Value>, pad: Value): Value[][] {
  const rows = read(lines);
  const width = rows.reduce((widest, { length }) => Math.max(widest, length), 0);
  // One long line among many short ones would fill the memory.
  if (width * rows.length > MAX_INPUT_BYTES)
    throw new InputError({
      line: lines[rows.findIndex(({ length }) => length === width)].line,
      expected: `a grid of at most ${MAX_INPUT_BYTES} cells`,
      found: `${counted(rows.length, "row")} to pad to ${counted(width, "cell")}`,
    });
  return rows.map((cells, row) => {
    const { line, text } = lines[row];
    if (cells.length === 0 || (cells.length < width && text.trim() === ""))
      throw new InputError({ line, expected: "a row of the grid", found: "a line with no cells" });
    return cells.concat(Array<Value>(width - cells.length).fill(pad));
  });
}

function gridOf<Value>(rows: Value[][], lines: readonly Line[]): Grid<Value> {
  const findAll = (value: Value): Position[] =>
    rows.flatMap((cells, row) =>
      cells.flatMap((cell, column): Position[] => (cell === value ? [[row, column]] : [])),
    );
  return {
    height: rows.length,
    width: rows[0].length,
    rows,
    at: (row, column) => rows[row]?.[column],
    findAll,
    find(value) {
      const places = findAll(value);
      if (places.length === 1) return places[0];
      throw new InputError({
        line: lines[places[1]?.[0] ?? 0].line,
        expected: `one ${quote(String(value))} in the grid`,
        found: String(places.length || "none"),
      });
    },
  };
}

function tryReading<Value>(lines: readonly Line[], read: RowReader<Value>): Value[][] | undefined {
  try {
    return rectangleOf(lines, read);
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

/** Rows are lines, so the order of two sizes changes nothing. */
function fits([a, b]: readonly number[], rows: readonly (readonly unknown[])[]): boolean {
  const [height, width] = [rows.length, rows[0].length];
  return b === undefined ? a === height : (a === height && b === width) || (b === height && a === width);
}

/** Reads a rectangle, and checks it against the size above it, if there is one. */
export function readLayout<Value>(
  text: string,
  { header, spacesMatter = false, pad }: Layout<Value>,
  read: RowReader<Value>,
): Grid<Value> {
  const rowsOf = (part: readonly Line[]): Value[][] =>
    pad === undefined ? rectangleOf(part, read) : paddedRows(part, read, pad);
  const lines = trimLines(linesOf(text), spacesMatter);
  if (lines.length === 0) throw new InputError({ line: 1, expected: "a grid", found: "nothing" });
  const [{ line, text: first }] = lines;
  const found = quote(first.trim());
  const size = SIZE.exec(first.trim())?.slice(1).filter(Boolean).map(Number);
  if (header && !size) throw new InputError({ line, expected: "the size of the grid", found });
  if (header === false || !size) return gridOf(rowsOf(lines), lines);

  const body = trimLines(lines.slice(1), spacesMatter);
  // Unpadded, since any size would pass for a short row.
  const whole = header ? undefined : tryReading(lines, read);
  // Words or walls below a line of numbers show that it is no row.
  const isLikeRows = body.every((row) => /^[\d\s,;.+-]*$/.test(row.text) && /\d/.test(row.text));
  if (whole && (isLikeRows || size.length === 1)) {
    // A size that is right about the width alone may stand over a grid that has lost a row.
    const couldBeSize =
      body.length > 0 &&
      (size.length === 2 ? size.includes(whole[0].length) && !size.includes(0) : size[0] === body.length);
    if (!couldBeSize) return gridOf(whole, lines);
    throw new InputError(
      `${found} could be the size or the first row: set the reader's header option to true or false`,
      line,
    );
  }
  if (body.length === 0) throw new InputError({ line, expected: `rows after ${found}`, found: "none" });
  // A long run of digits is a row, so the fault to report is the one among the rows.
  if (!header && size.length === 1 && first.trim().length > String(body.length).length + 1)
    return gridOf(rowsOf(lines), lines);
  const rows = rowsOf(body);
  if (fits(size, rows)) return gridOf(rows, body);
  throw new InputError({
    line,
    expected: `a grid of the size ${found}`,
    found: `${counted(rows.length, "row")} of ${counted(rows[0].length, "cell")}`,
  });
}
