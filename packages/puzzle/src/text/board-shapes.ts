import type { InputFault } from "../input-error.ts";
import { ANSWER, ANSWER_HEADING, DELIMITED, type Entries, ROW } from "./entries.ts";
import { counted, quote } from "./printable.ts";
import type { Square, SquareFormat } from "./square-format.ts";

/** A board that starts at some entry. */
export interface Match {
  readonly square: Square;
  /** The entry after its last. */
  readonly end: number;
  readonly statesSize: boolean;
  /** How many numbers its last line has. */
  readonly lastWidth: number;
  readonly isOneLine: boolean;
}

/** Why no board starts there. Of several, the one that got furthest is reported. */
export interface Miss extends InputFault {
  readonly progress: number;
  /** Whether the shape was right, and only a number was wrong. */
  readonly hasShape?: boolean;
}

export type Attempt = Match | Miss;

export function isMatch(attempt: Attempt): attempt is Match {
  return "square" in attempt;
}

export function describeEntry(entries: Entries, entry: number): string {
  const kind = entries.kind(entry);
  if (kind < 0) return "the end of the input";
  if (kind === ANSWER || kind === ANSWER_HEADING) return "an answer";
  if (kind !== ROW) return quote(entries.excerpt(entry));
  return entries.isPadded(entry)
    ? counted(entries.filled(entry), "number")
    : counted(entries.width(entry), "cell");
}

/** The ways in which the numbers of a board of known size can be laid out. */
export class BoardShapes {
  private readonly entries: Entries;
  private readonly format: SquareFormat;
  private readonly perCell: number;

  constructor(entries: Entries, format: SquareFormat) {
    this.entries = entries;
    this.format = format;
    this.perCell = format.numbersPerCell ?? 1;
  }

  /** Whether the format has boards of this size. One that does not state its size has a side of 2 or more. */
  allows(size: number, least = 2): boolean {
    return (
      Number.isInteger(size) && size >= Math.max(least, this.format.minSize) && size <= this.format.maxSize
    );
  }

  /** Rows of `width` numbers each, where empty cells are only padding. */
  rows(start: number, size: number, statesSize: boolean, width = size * this.perCell): Attempt {
    const { entries } = this;
    const rowCount = (size * size * this.perCell) / width;
    const rows: number[] = [];
    for (let entry = entries.skipEmpty(start); rows.length < rowCount; entry = entries.skipEmpty(entry + 1)) {
      if (entries.filled(entry) !== width || !entries.isPadded(entry))
        return this.badRow(entry, width, rows.length, size);
      rows.push(entry);
    }
    const numbers = rows.flatMap((row) => entries.numbers(row));
    return this.checked({ size, numbers }, rows, statesSize);
  }

  /** Rows of a spreadsheet, where an empty cell is 0. They must all have equally many cells. */
  sheet(start: number, size: number, statesSize: boolean): Attempt {
    const { entries } = this;
    const width = size * this.perCell;
    const rows = Array.from({ length: size }, (_, row) => start + row);
    const bad = rows.findIndex(
      (row) =>
        entries.kind(row) !== ROW ||
        !entries.is(row, DELIMITED) ||
        entries.width(row) !== entries.width(start) ||
        entries.width(row) < width ||
        entries.reach(row) > width,
    );
    if (bad >= 0) return this.badRow(start + bad, width, bad, size);
    const numbers = rows.flatMap((row) =>
      Array.from({ length: width }, (_, index) => entries.cell(row, index) || 0),
    );
    return this.checked({ size, numbers }, rows, statesSize);
  }

  /** A whole board on one line, after its size if that is `stated` there. */
  line(entry: number, stated: boolean): Attempt | undefined {
    const { entries } = this;
    const size = Math.sqrt((entries.filled(entry) - (stated ? 1 : 0)) / this.perCell);
    if (!this.allows(size, stated ? 1 : 2) || !entries.isPadded(entry)) return undefined;
    const numbers = entries.numbers(entry);
    if (stated && numbers.shift() !== size) return undefined;
    return this.checked({ size, numbers }, [entry], stated);
  }

  private badRow(entry: number, width: number, row: number, size: number): Miss {
    const { entries } = this;
    const expected = `${counted(width, "number")} in row ${row + 1} of ${size}`;
    const line = entries.line(entry) + (entry < entries.size ? 0 : 1);
    return { line, expected, found: describeEntry(entries, entry), progress: entry };
  }

  private checked(square: Square, rows: readonly number[], statesSize: boolean): Attempt {
    const { entries } = this;
    const last = rows[rows.length - 1];
    const bad = this.format.check?.(square);
    if (!bad)
      return {
        square,
        end: last + 1,
        statesSize,
        lastWidth: entries.filled(last),
        isOneLine: rows.length === 1,
      };
    const line = entries.line(rows[Math.floor((bad.index * rows.length) / square.numbers.length)]);
    return {
      line,
      expected: bad.expected,
      found: String(square.numbers[bad.index]),
      progress: last + 1.5,
      hasShape: true,
    };
  }
}
