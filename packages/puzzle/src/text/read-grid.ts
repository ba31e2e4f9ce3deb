import type { Grid } from "../grid.ts";
import { InputError } from "../input-error.ts";
import { exactNumber } from "./exact-number.ts";
import { type GridFormat, type Line, readLayout } from "./grid-layout.ts";
import { quote } from "./printable.ts";

/** How a grid of letters is written. */
export interface LetterGridFormat extends GridFormat {
  /** The letters allowed, such as `"#.SE"`. Spaces, commas and semicolons that are not among them are skipped. */
  readonly letters?: string;
  /** The letter that fills short rows on the right, such as `" "`. It counts among `letters`. Default: they are refused. */
  readonly pad?: string;
}

const SEPARATORS = " \t,;";

function listedLetters({ line, text }: Line, letters: string): string[] {
  const cells = [...text].filter((cell) => letters.includes(cell) || !SEPARATORS.includes(cell));
  const stray = cells.find((cell) => !letters.includes(cell));
  if (stray === undefined) return cells;
  throw new InputError({ line, expected: `one of ${quote(letters)}`, found: quote(stray) });
}

/** Spaces are cells, unless they are only a margin around a full rectangle. */
function anyLetters(lines: readonly Line[], pad: string | undefined): string[][] {
  const bare = lines.map(({ text }) => [...text.trim()]);
  const indent = lines[0].text.search(/\S/);
  const isSolid = bare.every(
    (cells, row) =>
      cells.length === bare[0].length && !cells.includes(" ") && lines[row].text.search(/\S/) === indent,
  );
  const rows = isSolid ? bare : lines.map(({ text }) => [...text]);
  const refuse = (line: number, found: string): InputError =>
    new InputError(`${found} could be cells or spacing: set the reader's letters option`, line);
  const tabbed = rows.findIndex((cells) => cells.includes("\t"));
  if (tabbed >= 0) throw refuse(lines[tabbed].line, "tabs");
  if (pad === " ") return rows;
  const isSpaced = bare.every((cells) =>
    cells.every((cell, at) => at % 2 === 0 || SEPARATORS.includes(cell)),
  );
  if (isSpaced && bare.some(({ length }) => length > 2)) throw refuse(lines[0].line, "the separators");
  if ([0, -1].some((edge) => rows.every((cells) => cells.at(edge) === " ")))
    throw refuse(lines[0].line, "the spaces at the edge");
  return rows;
}

/**
 * Reads a rectangle of letters, such as a maze, with or without its size. Spaces within it are cells.
 * @example
 * ```ts
 * import { readGrid } from "@grid/puzzle";
 *
 * console.log(readGrid("2 3\n#.#\nS..").find("S").join());
 * // → 1,0
 * ```
 */
export function readGrid(text: string, format: LetterGridFormat = {}): Grid<string> {
  const { header, pad } = format;
  if (pad !== undefined && (typeof pad !== "string" || [...pad].length !== 1))
    throw new RangeError(
      `expected the option pad to be one letter, such as " "; found ${quote(String(pad))}`,
    );
  const letters =
    pad === undefined || format.letters?.includes(pad) !== false ? format.letters : format.letters + pad;
  const spacesMatter = letters?.includes(" ") ?? /\S +\S/.test(text.replace(/^[\d ]+$/m, ""));
  return readLayout(text, { header, spacesMatter, pad }, (lines) =>
    letters === undefined ? anyLetters(lines, pad) : lines.map((line) => listedLetters(line, letters)),
  );
}

/**
 * Reads a rectangle in which each digit is a cell, with or without its size.
 *
 * @example
 * ```ts
 * import { readDigitGrid } from "@grid/puzzle";
 *
 * console.log(readDigitGrid("241\n321").at(0, 1));
 * // → 4
 * ```
 */
export function readDigitGrid(text: string, format: GridFormat = {}): Grid<number> {
  return readLayout(text, format, (lines) =>
    lines.map((line) => listedLetters(line, "0123456789").map(Number)),
  );
}

/** A row keeps to one separator, so that `1,5 2,5` is not taken for four numbers. */
function numbersOfRow({ line, text }: Line): number[] {
  const row = text.trim();
  if (row === "") return [];
  if (/\d,0\d\d(?!\d)/.test(row))
    throw new InputError({ line, expected: "numbers with no thousands separator", found: quote(row) });
  const separator = [";", "\t", ","].find((mark) => row.includes(mark)) ?? / +/;
  return row.split(separator).map((cell) => exactNumber(cell.trim(), line));
}

/**
 * Reads a rectangle of numbers parted by spaces, tabs, commas or semicolons, with or without its size.
 *
 * @example
 * ```ts
 * import { readNumberGrid } from "@grid/puzzle";
 *
 * const { height, width, rows } = readNumberGrid("2 3\n10 -2 7\n4 0 15");
 * console.log(height, width, rows[1].join());
 * // → 2 3 4,0,15
 * ```
 */
export function readNumberGrid(text: string, format: GridFormat = {}): Grid<number> {
  return readLayout(text, format, (lines) => lines.map(numbersOfRow));
}
