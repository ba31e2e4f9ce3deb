import {
  ANSWER,
  ANSWER_HEADING,
  DAMAGED,
  DELIMITED,
  EMPTY,
  Entries,
  FLAT_LITERAL,
  HEADING,
  ROW,
  ROW_LIKE,
  SET_OFF,
  TABBED,
} from "./entries.ts";
import { PLAIN } from "./line-dressing.ts";
import { type PasteLine, pasteLines } from "./paste-lines.ts";

const NUMBER = /^[+-]?(?:\d+(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?$/i;
const WORD = /\p{L}{2}|\p{Lo}/u;
const DIMENSIONS = /^\d+ ?[x×] ?\d+$/i;
const TOKEN = /[^\s,;|/[\]{}()]+/g;
const BRACKET = /[[\]{}()]/;
// What languages put before a literal's brackets: `new int[][]`, `[3][3]int`, `np.array`, `vec!`, `listOf`.
const TYPE_PREFIX =
  /(?:new )?(?<![\w.!])[a-z_][\w.]{0,40}(?:\[\d{0,4}[, ]?\d{0,4}\]){1,3} ?(?=\{)|(?:\[\d{0,4}\]){1,3}[a-z]\w{0,20}(?=\{)|(?<![\w.!])[a-z_][\w.:<>!]{0,40}(?=[[{(])/gi;
/** What programs write for a number that they lack. */
const MISSING_VALUE = /^(?:nan|na|null|nil|none|undefined|-?inf(?:inity)?)$/i;
const MOST_NUMBERS_IN_A_TITLE = 3;

/** Whether a token is a number that a double holds without loss of a whole digit. */
function isNumber(token: string): boolean {
  return NUMBER.test(token) && Math.abs(Number(token)) <= Number.MAX_SAFE_INTEGER;
}

/** A line without the names of types before its brackets, and with a slash for each escaped line break. */
function withoutCode(text: string): string {
  return (BRACKET.test(text) ? text.replace(TYPE_PREFIX, "") : text).replace(/(?:\\r)?\\n/g, "/");
}

/** Whether a line holds nothing but numbers and what parts them. */
export function isNumeric(text: string): boolean {
  for (const [token] of withoutCode(text).matchAll(TOKEN)) if (!isNumber(token)) return false;
  return true;
}

/** A line of a paste, or one that is already known to be an error. */
export type SortedLine = Omit<PasteLine, "kind"> & { readonly kind: PasteLine["kind"] | "damaged" };

/** Sorts the lines of a paste into rows of numbers, headings, answers and damage. */
class Tokenizer {
  readonly entries = new Entries();
  private readonly numbersPerCell: number;
  /** Open brackets, which may span lines. */
  private depth = 0;
  private groupStart = 0;
  private isInnermost = false;
  private hasRows = false;
  private rowLine = 0;
  private setOff = 0;

  constructor(numbersPerCell: number) {
    this.numbersPerCell = numbersPerCell;
  }

  read({ kind, line, text, isSetOff }: SortedLine): void {
    if (isSetOff && this.depth === 0) this.setOff = SET_OFF;
    if (kind === "heading") this.addText(HEADING, line, text);
    else if (kind === "damaged") this.addText(DAMAGED, line, text);
    else if (kind !== "content") {
      this.endLiteral();
      if (text !== "") this.entries.addCell(Number(text));
      this.entries.add(kind === "answer" ? ANSWER : ANSWER_HEADING, line);
      this.setOff = SET_OFF;
    } else if (!this.readPlain(text, line)) this.readContent(text, line);
  }

  endLiteral(): void {
    this.endRow(0);
    this.depth = 0;
  }

  /** The common case, and the one that large files are made of: short numbers and spaces. */
  private readPlain(text: string, line: number): boolean {
    if (this.depth > 0 || !PLAIN.test(text) || /\d{16}/.test(text)) return false;
    let value = -1;
    for (let at = 0; at <= text.length; at++) {
      const digit = at < text.length ? text.charCodeAt(at) - 48 : -1;
      if (digit >= 0) value = Math.max(value, 0) * 10 + digit;
      else if (value >= 0) {
        this.addCell(value, line);
        value = -1;
      }
    }
    this.endRow(0);
    return true;
  }

  private readContent(raw: string, line: number): void {
    const hasBrackets = BRACKET.test(raw);
    const text = withoutCode(raw);
    let numbers = 0;
    let others = 0;
    let missing = 0;
    let firstOther = "";
    let startsWithWord = false;
    for (const [token] of text.matchAll(TOKEN)) {
      if (isNumber(token)) numbers++;
      else {
        if (others++ === 0) [firstOther, startsWithWord] = [token, numbers === 0 && WORD.test(token)];
        if (MISSING_VALUE.test(token)) missing++;
      }
    }
    if (others > 0) {
      const isTitle = numbers <= others || (startsWithWord && numbers <= MOST_NUMBERS_IN_A_TITLE);
      const isWords = (WORD.test(text) && isTitle) || !/\d/.test(text) || DIMENSIONS.test(text.trim());
      const lacksValues = numbers > 0 && missing === others;
      if (!isWords || lacksValues || /^\s*[[{(]\s*[[{(]/.test(text)) this.addText(DAMAGED, line, firstOther);
      else if (numbers < others) this.addText(HEADING, line, firstOther);
      else this.addText(HEADING | ROW_LIKE, line, firstOther, numbers + others);
    } else if (hasBrackets || this.depth > 0) this.readLiteral(text, line);
    else {
      const semicolonsEndRows = (/\d[ ,]+\d/.test(text) && this.numbersPerCell === 1) || /,/.test(text);
      for (const [row] of text.matchAll(semicolonsEndRows ? /[^/;]+/g : /[^/]+/g)) this.readRow(row, line);
    }
  }

  private readRow(text: string, line: number): void {
    const isTabbed = !/[,;]/.test(text) && text.includes("\t") && !/\d +[\d+-]/.test(text);
    const delimiter = isTabbed ? "\t" : text.includes(",") ? "," : ";";
    const isDelimited = text.includes(delimiter);
    let isCellEmpty = true;
    for (const [token] of text.matchAll(/[^\s,;|]+|[,;\t]/g)) {
      if (token === delimiter) {
        if (isCellEmpty) this.addCell(EMPTY, line);
        isCellEmpty = true;
      } else if (token !== "\t") {
        this.addCell(Number(token), line);
        isCellEmpty = false;
      }
    }
    if (isDelimited && isCellEmpty) this.addCell(EMPTY, line);
    this.endRow((isTabbed ? TABBED : 0) | (isDelimited ? DELIMITED : 0));
  }

  /** Each innermost pair of brackets is a row, unless it holds just the numbers of one cell. */
  private readLiteral(text: string, line: number): void {
    const { entries } = this;
    for (const [token] of text.matchAll(/[^\s,;|/[\]{}()]+|[[\]{}();]/g)) {
      if ("[{(".includes(token)) {
        const startsLiteral = this.depth++ === 0;
        if (startsLiteral && !this.isInnermost) this.endRow(0);
        if (startsLiteral) this.hasRows = false;
        this.groupStart = entries.pending;
        this.isInnermost = true;
      } else if ("]})".includes(token)) {
        const held = entries.pending - this.groupStart;
        this.depth = Math.max(0, this.depth - 1);
        if (this.isInnermost && held > 1 && held === this.numbersPerCell) {
          this.isInnermost = this.depth === 0;
          continue;
        }
        const isRow = this.isInnermost || entries.pending > 0;
        this.endRow(this.depth === 0 && !this.hasRows ? FLAT_LITERAL : 0);
        if (!isRow) this.setOff = SET_OFF;
        this.isInnermost = false;
        this.hasRows = true;
      } else if (token === ";") {
        this.endRow(0);
        this.hasRows = true;
      } else this.addCell(Number(token), line);
    }
    if (this.depth === 0) {
      this.endRow(0);
      this.isInnermost = false;
    }
  }

  private addCell(value: number, line: number): void {
    if (this.entries.pending === 0) this.rowLine = line;
    this.entries.addCell(value);
  }

  private endRow(flags: number): void {
    if (this.entries.pending === 0) return;
    this.entries.add(ROW | flags | this.setOff, this.rowLine);
    this.setOff = 0;
  }

  private addText(kind: number, line: number, text: string, cells = 0): void {
    this.endRow(0);
    for (let cell = 0; cell < cells; cell++) this.entries.addCell(EMPTY);
    this.entries.addText(kind, line, text.trim());
    this.setOff = SET_OFF;
  }
}

export function tokenize(text: string, numbersPerCell = 1): Entries {
  return tokenizeLines(pasteLines(text), numbersPerCell);
}

export function tokenizeLines(lines: Iterable<SortedLine>, numbersPerCell = 1): Entries {
  const tokenizer = new Tokenizer(numbersPerCell);
  for (const line of lines) tokenizer.read(line);
  tokenizer.endLiteral();
  return tokenizer.entries;
}
