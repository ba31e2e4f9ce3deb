import { InputError } from "../input-error.ts";
import type { Case } from "../puzzle.ts";
import { type PasteLine, pasteLines } from "./paste-lines.ts";
import { counted, quote } from "./printable.ts";
import { onlyCase } from "./read-squares.ts";

/** A cell that a puzzle's rules do not allow. */
export interface BadLetter {
  /** Its place on the board, row by row. */
  readonly index: number;
  /** What should have been there. */
  readonly expected: string;
  /** What was. */
  readonly found: string;
}

/** The format of a puzzle whose input is a square board of letters and dots. */
export interface LetterFormat {
  /** The length of a side. */
  readonly size: number;
  /** The lower-case letters that are common on boards, so that a row of them is not taken for a word. */
  readonly commonLetters?: string;
  /** Finds the first cell that the rules do not allow. */
  check?(board: string): BadLetter | undefined;
}

const PUNCTUATION = /[\s,;|/[\]{}()]+|\\n/;
const LONGEST_LINE = 4096;
const LONG_WORD = 20;

/** A line's cells, if it is a row or a whole board. An empty spreadsheet cell is a dot. */
function cellsOf(text: string, size: number): string | undefined {
  if (text.length > LONGEST_LINE) return undefined;
  const sheet = text.split(/[,;\t]/).map((cell) => cell.trim() || ".");
  const tokens = text.split(PUNCTUATION).filter((token) => token !== "");
  const isSheetRow =
    sheet.length === size && tokens.length < size && sheet.every((cell) => cell.length === 1);
  const cells = (isSheetRow ? sheet : tokens).join("");
  const isEven =
    isSheetRow ||
    tokens.every(({ length }) => length === tokens[0].length && (length === 1 || length % size === 0));
  return isEven && /^[A-Za-z.]+$/.test(cells) && (cells.length === size || cells.length === size * size)
    ? cells
    : undefined;
}

/** Whether a line reads as words, rather than as a row or board with a slip in it. */
function isProse(text: string, format: LetterFormat): boolean {
  const words = text.slice(0, LONGEST_LINE).split(PUNCTUATION);
  const isWord = (word: string): boolean =>
    /\p{Lo}/u.test(word) ||
    (/^\p{Lu}?\p{Ll}+\P{L}*$/u.test(word) &&
      [...word.slice(1)].some((letter) => /\p{Ll}/u.test(letter) && !format.commonLetters?.includes(letter)));
  const isShouted =
    words.every((word) => /^\d*$|^[A-Z]+$/.test(word) && !/(.)\1/.test(word)) && /[A-Z]{3}/.test(text);
  return words.every(({ length }) => length < LONG_WORD) && (words.some(isWord) || isShouted);
}

class LetterReader {
  readonly cases: { text: string; line: number; answer?: number }[] = [];
  private readonly format: LetterFormat;
  private rows: { cells: string; source: PasteLine }[] = [];
  private count: PasteLine | undefined = undefined;
  private pendingAnswer: number | undefined = undefined;

  constructor(format: LetterFormat) {
    this.format = format;
  }

  read(source: PasteLine): void {
    const { size } = this.format;
    const trailing = source.kind === "content" ? /[\s,;](\d{1,15})$/.exec(source.text.trimEnd()) : null;
    const beforeAnswer = trailing ? cellsOf(source.text.slice(0, trailing.index), size) : undefined;
    const statesAnswer = beforeAnswer?.length === size * size;
    const cells = statesAnswer
      ? beforeAnswer
      : source.kind === "content"
        ? cellsOf(source.text, size)
        : undefined;
    if (cells?.length === size && (this.rows.length > 0 || /[^\t ]/.test(source.text))) {
      this.addRow(cells, source);
      return;
    }
    if (source.kind === "content" && /^[\s,;[\]{}()]*$/.test(source.text)) return;
    this.endRows(source);
    const number = /^[\s[(]*(\d{1,15})[\s,;\])]*$/.exec(source.text)?.[1];
    if (cells) this.addBoard(cells, [source.line]);
    if (statesAnswer) this.answer(Number(trailing?.[1]), source);
    else if (source.kind === "answer") this.answer(Number(source.text), source);
    else if (source.kind === "answer-heading") this.announce(number);
    else if (source.kind === "heading" || cells) return;
    else if (number !== undefined && this.cases.length === 0 && !this.count)
      this.count = { ...source, text: number };
    else if (number !== undefined) this.answer(Number(number), source);
    else if (!isProse(source.text, this.format))
      throw this.refuse(source, `${size} or ${size * size} letters and dots`);
  }

  end(): void {
    this.endRows(undefined);
    this.announce(undefined);
    const { cases, count } = this;
    if (cases.length === 0) throw new InputError({ line: 1, expected: "a board", found: "none" });
    if (
      !count ||
      Number(count.text) === cases.length ||
      (Number(count.text) === this.format.size && cases.length === 1)
    )
      return;
    const expected = `${counted(Number(count.text), "case")}, as this line says`;
    throw new InputError({ line: count.line, expected, found: String(cases.length) });
  }

  private addRow(cells: string, source: PasteLine): void {
    const { rows, format } = this;
    if (rows.push({ cells, source }) < format.size) return;
    const board = rows.map((row) => row.cells).join("");
    // A title as long as a row is told from one by the board that it would make.
    if (isProse(rows[0].source.text, format) && format.check?.(board)) rows.shift();
    else {
      this.rows = [];
      this.addBoard(
        board,
        rows.map((row) => row.source.line),
      );
    }
  }

  /** Rows that make no whole board are an error, unless they are all words. */
  private endRows(next: PasteLine | undefined): void {
    const { rows, format } = this;
    this.rows = [];
    if (rows.every(({ source }) => isProse(source.text, format) || /^[\s,;]*$/.test(source.text))) return;
    const expected = `${format.size} letters and dots in row ${rows.length + 1} of ${format.size}`;
    if (next) throw this.refuse(next, expected);
    throw new InputError({
      line: rows[rows.length - 1].source.line + 1,
      expected,
      found: "the end of the input",
    });
  }

  private addBoard(board: string, lines: readonly number[]): void {
    const bad = this.format.check?.(board);
    if (bad)
      throw new InputError({ ...bad, line: lines[Math.floor((bad.index * lines.length) / board.length)] });
    this.announce(undefined);
    this.cases.push({ text: `${board}\n`, line: lines[0] });
  }

  /** The number in "Output 5" is the answer only if no other follows. */
  private announce(number: string | undefined): void {
    const last = this.cases.at(-1);
    if (last && this.pendingAnswer !== undefined) last.answer ??= this.pendingAnswer;
    this.pendingAnswer = number === undefined ? undefined : Number(number);
  }

  private answer(answer: number, source: PasteLine): void {
    const last = this.cases.at(-1);
    if (!last || last.answer !== undefined) throw this.refuse(source, "a board");
    last.answer = answer;
  }

  private refuse({ line, text }: PasteLine, expected: string): InputError {
    const { size } = this.format;
    const cells = [...text.slice(0, LONGEST_LINE).split(PUNCTUATION).join("")];
    const fits = cells.length === size || cells.length === size * size;
    const stray = fits ? cells.findIndex((cell) => !/[A-Za-z.]/.test(cell)) : -1;
    const detail =
      stray < 0 ? counted(text.trim().length, "character") : `cell ${stray + 1} is ${quote(cells[stray])}`;
    return new InputError({ line, expected, found: `${quote(text.trim())} (${detail})` });
  }
}

/** Cuts a paste into its boards of letters, each rewritten as one line. It suits a puzzle's `split`. */
export function splitLetters(text: string, format: LetterFormat): Case[] {
  const reader = new LetterReader(format);
  for (const line of pasteLines(text)) reader.read(line);
  reader.end();
  return reader.cases;
}

/**
 * Reads the one board of a paste, as its letters row after row. It suits a puzzle's `parse`.
 *
 * @example
 * ```ts
 * import { readLetters } from "@grid/puzzle";
 *
 * console.log(readLetters("AA.\n..B\n..B", { size: 3 }));
 * // → AA...B..B
 * ```
 */
export function readLetters(text: string, format: LetterFormat): string {
  return onlyCase(splitLetters(text, format)).text.trimEnd();
}
