/** A row of numbers. */
export const ROW = 0;
/** Words, which may stand wherever no row is due. */
export const HEADING = 1;
/** Mostly numbers, but not all: an error wherever it stands. */
export const DAMAGED = 2;
export const ANSWER = 3;
export const ANSWER_HEADING = 4;
const KIND = 7;

export const SET_OFF = 8;
/** Its empty cells come from tabs, which may be mere indentation. */
export const TABBED = 16;
/** Its cells are parted by commas, semicolons or tabs. */
export const DELIMITED = 32;
/** It is a whole array literal, with no rows inside. */
export const FLAT_LITERAL = 64;
/** A heading that could also be a row with a word in it. It has an empty cell for each word and number. */
export const ROW_LIKE = 128;

/** Stands for an empty spreadsheet cell. */
export const EMPTY: number = Number.NaN;

const LINE = 0;
const FLAGS = 1;
const END = 2;
const FILLED = 3;
const FIELDS = 4;
const LONGEST_EXCERPT = 41;

function doubled<List extends Int32Array | Float64Array>(list: List): List {
  const larger = new (list.constructor as new (length: number) => List)(2 * list.length);
  larger.set(list);
  return larger;
}

/** What a paste holds, entry by entry. It lives in typed arrays, so that memory keeps in step with the text. */
export class Entries {
  size = 0;
  private fields = new Int32Array(4 * FIELDS);
  private cells = new Float64Array(8);
  private cellCount = 0;
  private filledCount = 0;
  private readonly excerpts: string[] = [];

  /** The cells added since the last entry. */
  get pending(): number {
    return this.cellCount - this.start(this.size);
  }

  addCell(value: number): void {
    if (this.cellCount === this.cells.length) this.cells = doubled(this.cells);
    this.cells[this.cellCount++] = value;
    if (!Number.isNaN(value)) this.filledCount++;
  }

  /** Ends an entry that holds the pending cells. */
  add(flags: number, line: number): void {
    const at = FIELDS * this.size++;
    if (at === this.fields.length) this.fields = doubled(this.fields);
    this.fields[at + LINE] = line;
    this.fields[at + FLAGS] = flags;
    this.fields[at + END] = this.cellCount;
    this.fields[at + FILLED] = this.filledCount;
    this.filledCount = 0;
  }

  /** Adds an entry of words. */
  addText(flags: number, line: number, text: string): void {
    this.add(flags, line);
    this.fields[FIELDS * (this.size - 1) + FILLED] = this.excerpts.push(text.slice(0, LONGEST_EXCERPT)) - 1;
  }

  /** The kind of an entry, or -1 past the end. */
  kind(entry: number): number {
    return entry < this.size ? this.fields[FIELDS * entry + FLAGS] & KIND : -1;
  }

  is(entry: number, flag: number): boolean {
    return (this.fields[FIELDS * entry + FLAGS] & flag) !== 0;
  }

  /** Past the end, it is the last line that held anything. */
  line(entry: number): number {
    return this.size === 0 ? 1 : this.fields[FIELDS * Math.min(entry, this.size - 1) + LINE];
  }

  excerpt(entry: number): string {
    return this.excerpts[this.fields[FIELDS * entry + FILLED]];
  }

  /** How many cells a row has, empty ones included. */
  width(entry: number): number {
    return this.start(entry + 1) - this.start(entry);
  }

  /** How many numbers a row has; 0 for any other entry. */
  filled(entry: number): number {
    return this.kind(entry) === ROW ? this.fields[FIELDS * entry + FILLED] : 0;
  }

  /** How many cells a row has up to its last number. */
  reach(entry: number): number {
    let reach = this.width(entry);
    while (reach > 0 && Number.isNaN(this.cell(entry, reach - 1))) reach--;
    return reach;
  }

  cell(entry: number, index: number): number {
    return this.cells[this.start(entry) + index];
  }

  /** A row's numbers, without its empty cells. */
  numbers(entry: number): number[] {
    const numbers: number[] = [];
    for (let at = this.start(entry); at < this.start(entry + 1); at++) {
      if (!Number.isNaN(this.cells[at])) numbers.push(this.cells[at]);
    }
    return numbers;
  }

  /** Whether a row's empty cells are only padding. */
  isPadded(entry: number): boolean {
    return this.is(entry, TABBED) || this.reach(entry) === this.filled(entry);
  }

  isLoneNumber(entry: number): boolean {
    return this.filled(entry) === 1 && this.isPadded(entry);
  }

  isEmptyRow(entry: number): boolean {
    return this.kind(entry) === ROW && this.filled(entry) === 0;
  }

  /** The first entry from here on that is not an empty row. */
  skipEmpty(entry: number): number {
    let next = entry;
    while (this.isEmptyRow(next)) next++;
    return next;
  }

  private start(entry: number): number {
    return entry === 0 ? 0 : this.fields[FIELDS * (entry - 1) + END];
  }
}
