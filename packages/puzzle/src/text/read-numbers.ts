import { InputError } from "../input-error.ts";
import { describeRange, isInRange } from "../options.ts";
import { describeEntry } from "./board-shapes.ts";
import { withoutColumnNames } from "./column-names.ts";
import { Doubts } from "./doubts.ts";
import { HEADING, ROW, TABBED } from "./entries.ts";
import { NumberLines } from "./number-lines.ts";
import { quote } from "./printable.ts";
import { tokenizeLines } from "./tokenize.ts";

/** Which numbers are allowed. */
export interface NumberRange {
  /** The least. Default: no limit. */
  readonly min?: number;
  /** The greatest. Default: no limit. */
  readonly max?: number;
}

/** The numbers of a paste, one after another. Every method throws an `InputError` that names the line. */
export interface NumberReader {
  /** Whether every number has been read. */
  readonly done: boolean;
  /** The next number, which must be whole. `what` names it in a message, as in "the capacity". */
  integer(what: string, range?: NumberRange): number;
  /** The next number. */
  number(what: string, range?: NumberRange): number;
  /** Insists that no number is left. */
  end(): void;
}

/**
 * Reads input of any layout as a stream of numbers. Headings may come before the first and after the last,
 * and common column names above any row.
 * A number that could be data is read, or its line is refused.
 *
 * @example
 * ```ts
 * import { readNumbers } from "@grid/puzzle";
 *
 * const input = readNumbers("2\n30 40");
 * const weights = Array.from({ length: input.integer("the count", { min: 0 }) }, () => input.integer("a weight"));
 * input.end();
 * console.log(weights.join());
 * // → 30,40
 * ```
 */
export function readNumbers(text: string): NumberReader {
  const lines = new NumberLines(text);
  const entries = tokenizeLines(withoutColumnNames(lines));
  const doubts = new Doubts(text);
  const isSkipped = (at: number): boolean => entries.kind(at) === HEADING || entries.isEmptyRow(at);
  let last = entries.size - 1;
  while (last >= 0 && isSkipped(last)) last--;
  let entry = 0;
  while (isSkipped(entry)) entry++;
  let index = 0;

  /** Moves past padding, to the next cell or to whatever is in its way. */
  const settle = (): void => {
    while (entries.kind(entry) === ROW) {
      if (
        index >= entries.width(entry) ||
        (index > 0 && Number.isNaN(entries.cell(entry, index)) && index >= entries.reach(entry)) ||
        entries.isEmptyRow(entry)
      ) {
        [entry, index] = [entry + 1, 0];
      } else if (index === 0 && entries.is(entry, TABBED)) {
        while (Number.isNaN(entries.cell(entry, index))) index++;
        return;
      } else return;
    }
  };
  const advice = (): string => {
    const { title } = lines;
    if (entry > last && title)
      return `; ${quote(title.text.trim())} in line ${title.line} was taken for a title: write data as "name: 5"`;
    const isWords = entry <= last && entries.kind(entry) === HEADING;
    return isWords ? '; if the line holds no data, "# " before it makes it a comment' : "";
  };
  const refuse = (expected: string): InputError => {
    const found =
      entries.kind(entry) === ROW
        ? String(entries.cell(entry, index) || 0)
        : (lines.faultAt(entries.line(entry)) ?? describeEntry(entries, entry > last ? entries.size : entry));
    return new InputError({ line: entries.line(entry), expected, found: found + advice() });
  };
  const next = (what: string, range: NumberRange & { integer: boolean }): number => {
    const value = entries.kind(entry) === ROW ? entries.cell(entry, index) || 0 : Number.NaN;
    // A row in brackets may span lines.
    const lastLine =
      entry + 1 < entries.size ? Math.max(entries.line(entry), entries.line(entry + 1) - 1) : Infinity;
    const doubt = Number.isNaN(value) ? undefined : doubts.about(value, range.integer, lastLine);
    if (doubt) throw new InputError({ line: doubt.line, expected: what, found: doubt.found });
    if (!isInRange(value, range)) throw refuse(`${what} (${describeRange(range)})`);
    index++;
    settle();
    return value;
  };

  settle();
  return {
    get done(): boolean {
      return entry > last;
    },
    integer: (what, range) => next(what, { ...range, integer: true }),
    number: (what, range) => next(what, { ...range, integer: false }),
    end(): void {
      if (entry <= last) throw refuse("the end of the input");
    },
  };
}
