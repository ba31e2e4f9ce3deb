import { type Attempt, BoardShapes, describeEntry, isMatch, type Match, type Miss } from "./board-shapes.ts";
import { DELIMITED, type Entries, FLAT_LITERAL, ROW, ROW_LIKE, SET_OFF } from "./entries.ts";
import type { SquareFormat } from "./square-format.ts";

/** Fewer numbers than this on a line are far likelier to be a row than a whole board. */
const SHORTEST_CLEAR_BOARD = 9;

export function furthest(attempts: readonly (Attempt | undefined)[]): Attempt {
  const made = attempts.filter((attempt) => attempt !== undefined);
  return (
    made.find(isMatch) ??
    (made as Miss[]).reduce((best, miss) => (miss.progress > best.progress ? miss : best))
  );
}

/** Finds the one board that starts at an entry, and refuses to choose between two. */
export class BoardFinder {
  private readonly entries: Entries;
  private readonly format: SquareFormat;
  private readonly shapes: BoardShapes;
  private readonly perCell: number;

  constructor(entries: Entries, format: SquareFormat) {
    this.entries = entries;
    this.format = format;
    this.shapes = new BoardShapes(entries, format);
    this.perCell = format.numbersPerCell ?? 1;
  }

  at(entry: number): Attempt {
    const { entries } = this;
    if (entries.kind(entry) !== ROW) return this.miss(entry, "a board");
    if (!entries.isLoneNumber(entry)) return this.orDamagedTop(entry, this.withoutSizeLine(entry));
    const sized = this.afterSize(entry);
    const sheet = this.sheetWithoutSize(entry);
    if (!sheet || !isMatch(sheet) || (isMatch(sized) && sized.end > sheet.end)) return sized;
    return isMatch(sized)
      ? this.ambiguous(entry, "the size of a board", "the first row of a larger one")
      : sheet;
  }

  /** Reads a lone number as a size, and what follows as its board. */
  afterSize(entry: number): Attempt {
    const { entries, shapes, format } = this;
    const [size] = entries.numbers(entry);
    if (!shapes.allows(size, format.minSize)) {
      return this.miss(entry, `a size from ${format.minSize} to ${format.maxSize}`, String(size));
    }
    const rows = shapes.rows(entry + 1, size, true);
    if (isMatch(rows)) return rows;
    const next = entries.skipEmpty(entry + 1);
    const all = size * size * this.perCell;
    const others = [
      entries.kind(entry + 1) === ROW && entries.is(entry + 1, DELIMITED)
        ? shapes.sheet(entry + 1, size, true)
        : undefined,
      entries.filled(next) === all && all > 1 ? this.wholeLineAfterSize(next, size) : undefined,
    ];
    const column = size > 1 && entries.isLoneNumber(next) ? shapes.rows(next, size, true, 1) : undefined;
    return furthest([rows, ...others, column && (isMatch(column) || column.hasShape) ? column : undefined]);
  }

  sheetWithoutSize(entry: number): Attempt | undefined {
    const size = this.entries.width(entry) / this.perCell;
    return this.entries.is(entry, DELIMITED) && this.shapes.allows(size)
      ? this.shapes.sheet(entry, size, false)
      : undefined;
  }

  miss(entry: number, expected: string, found: string = describeEntry(this.entries, entry)): Miss {
    return { line: this.entries.line(entry), expected, found, progress: entry };
  }

  ambiguous(entry: number, first: string, second: string): Miss {
    const found = `a line that could be ${first}, or ${second}`;
    return { ...this.miss(entry, "text with one meaning", found), progress: Infinity };
  }

  /** Where a board is just one row short, a heading as wide as a row right above it is that row. */
  private orDamagedTop(entry: number, attempt: Attempt): Attempt {
    const { entries } = this;
    if (isMatch(attempt) || entry === 0 || !entries.is(entry - 1, ROW_LIKE)) return attempt;
    const width = entries.width(entry - 1);
    const size = width / this.perCell;
    const isTop =
      entries.line(entry - 1) + 1 === entries.line(entry) &&
      entries.width(entry) === width &&
      attempt.progress === entry + size - 1 &&
      entries.filled(attempt.progress) <= 1;
    return isTop ? this.miss(entry - 1, `${width} numbers in row 1 of ${size}`) : attempt;
  }

  private wholeLineAfterSize(entry: number, size: number): Attempt {
    return this.shapes.rows(entry, size, true, size * size * this.perCell);
  }

  private withoutSizeLine(entry: number): Attempt {
    const { entries, shapes, format } = this;
    const size = entries.filled(entry) / this.perCell;
    const rows = shapes.allows(size) && entries.isPadded(entry) ? shapes.rows(entry, size, false) : undefined;
    const hasEmptyCells = entries.width(entry) > entries.filled(entry) || !rows || !isMatch(rows);
    const sheet = hasEmptyCells ? this.sheetWithoutSize(entry) : undefined;
    const sizedLine = shapes.line(entry, true);
    const square = [sheet, rows].find(
      (attempt): attempt is Match => attempt !== undefined && isMatch(attempt),
    );
    if (square) {
      const lines = sizedLine
        ? Array.from({ length: square.end - entry }, (_, row) => shapes.line(entry + row, true))
        : [];
      if (lines.length === 0 || !lines.every((line) => line && isMatch(line))) return square;
      const { size: side } = square.square;
      return this.ambiguous(
        entry,
        `the first row of a ${side} × ${side} board`,
        "a size and then a whole board",
      );
    }
    const bareLine = this.mayBeWholeBoard(entry) ? shapes.line(entry, false) : undefined;
    const smallest = Math.max(2, format.minSize);
    const expected = `a row, or the whole, of a square board with a side of ${smallest} to ${format.maxSize}`;
    return furthest([rows, sheet, sizedLine, bareLine, this.miss(entry, expected)]);
  }

  /** A board that has lost a row must not pass for a list of small boards. */
  private mayBeWholeBoard(entry: number): boolean {
    const { entries } = this;
    const count = entries.filled(entry);
    if (this.format.boardPerLine || !this.shapes.allows(count / this.perCell)) return true;
    let run = 1;
    while (run < count && entries.filled(entry + run) > 1 && !entries.is(entry + run, SET_OFF)) run++;
    if (count >= SHORTEST_CLEAR_BOARD) return run <= count / 2;
    const hasTwin = [entry - 1, entry + 1].some((other) => other >= 0 && entries.filled(other) > 1);
    return !hasTwin || (run === 1 && entries.is(entry, FLAT_LITERAL) && entries.is(entry, SET_OFF));
  }
}
