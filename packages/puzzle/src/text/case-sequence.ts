import type { BoardFinder } from "./board-finder.ts";
import { type Attempt, isMatch, type Match, type Miss } from "./board-shapes.ts";
import { ANSWER, ANSWER_HEADING, type Entries, HEADING, SET_OFF } from "./entries.ts";
import type { Square } from "./square-format.ts";

export interface Stated<Board> {
  readonly text: Board;
  readonly line: number;
  answer?: number;
}

/** Reads boards, headings and answers from an entry to the end, or to the first fault. */
export class CaseSequence<Board> {
  readonly cases: Stated<Board>[] = [];
  miss: Miss | undefined = undefined;
  /** How many of the cases state their size. */
  sized = 0;
  /** How many are in the exact format: rows of numbers, each on its own line. */
  inRows = 0;
  private readonly entries: Entries;
  private readonly finder: BoardFinder;
  private readonly keep: (square: Square) => Board;
  private previous: Match | undefined = undefined;
  /** The cases before this index can take no more answers. */
  private answered = 0;

  constructor(entries: Entries, finder: BoardFinder, start: number, keep: (square: Square) => Board) {
    this.entries = entries;
    this.finder = finder;
    this.keep = keep;
    for (let entry = start; entry < entries.size && !this.miss; ) entry = this.read(entry);
    if (this.cases.length === 0) this.miss ??= finder.miss(entries.size, "a board");
  }

  /** Returns the next entry to read. */
  private read(entry: number): number {
    const { entries, finder, previous } = this;
    const kind = entries.kind(entry);
    if (kind === HEADING) return entry + 1;
    if (kind === ANSWER) return this.answer(entry, entries.cell(entry, 0));
    if (kind === ANSWER_HEADING) return this.readAnswers(entry);
    if (entries.isEmptyRow(entry)) return this.readEmptyRows(entry);

    const attempt = finder.at(entry);
    if (this.runsOn(entry, attempt)) {
      const { size } = (previous as Match).square;
      return this.fail(finder.miss(entry, `the end of the ${size} × ${size} board`, "another row"));
    }
    if (isMatch(attempt)) return this.add(entry, attempt);
    const mayBeAnswer =
      entries.isLoneNumber(entry) && this.answered < this.cases.length && attempt.progress < Infinity;
    return mayBeAnswer && !this.startsDamagedBoard(entry)
      ? this.answer(entry, entries.numbers(entry)[0])
      : this.fail(attempt);
  }

  /** Whether this looks like more rows of the board before, rather than a new one. */
  private runsOn(entry: number, attempt: Attempt): boolean {
    const { entries, previous } = this;
    if (!previous || previous.end !== entry || entries.is(entry, SET_OFF) || previous.isOneLine) return false;
    if (entries.filled(entry) !== previous.lastWidth || previous.lastWidth === 1) return false;
    return isMatch(attempt)
      ? attempt.isOneLine || (previous.statesSize && !attempt.statesSize)
      : previous.statesSize;
  }

  /** Among boards that state their size, a number with rows right below it is a size. */
  private startsDamagedBoard(entry: number): boolean {
    const { entries } = this;
    if (!this.previous?.statesSize || entries.filled(entry + 1) < 2 || entries.is(entry + 1, SET_OFF))
      return false;
    const next = this.finder.at(entry + 1);
    return !isMatch(next) || !next.statesSize;
  }

  /** Empty spreadsheet rows are the top of a board if that is the only way to complete one. */
  private readEmptyRows(entry: number): number {
    const { entries, finder } = this;
    const next = entries.skipEmpty(entry);
    if (entries.filled(next) > 0 && isMatch(finder.at(next)) && entries.isLoneNumber(next)) return next;
    const first = Math.max(entry, next - entries.width(entry));
    for (let top = next; top >= first; top--) {
      const sheet = top < entries.size ? finder.sheetWithoutSize(top) : undefined;
      if (!sheet || !isMatch(sheet) || (sheet.end <= next && this.cases.length > 0)) continue;
      if (entries.filled(sheet.end) === 0 || entries.isLoneNumber(sheet.end) || top === first)
        return this.add(top, sheet);
    }
    return next;
  }

  /** After a heading such as "Sample Output 1" come the answers of the cases since the last one. */
  private readAnswers(heading: number): number {
    const { entries } = this;
    const open = this.cases.length - this.answered;
    const first = entries.skipEmpty(heading + 1);
    let count = 0;
    while (count <= open && entries.isLoneNumber(first + count) && !isMatch(this.finder.at(first + count)))
      count++;
    if (count === 0 || open === 0) {
      return open > 0 && entries.width(heading) === 1
        ? this.answer(heading, entries.cell(heading, 0))
        : heading + 1;
    }
    if (count !== open) return first;
    for (let index = 0; index < open; index++)
      this.cases[this.answered++].answer = entries.numbers(first + index)[0];
    return first + open;
  }

  private answer(entry: number, answer: number): number {
    if (this.answered === this.cases.length) return this.fail(this.finder.miss(entry, "a board"));
    this.answered = this.cases.length;
    this.cases[this.answered - 1].answer = answer;
    return entry + 1;
  }

  private add(entry: number, match: Match): number {
    this.cases.push({ text: this.keep(match.square), line: this.entries.line(entry) });
    this.previous = match;
    if (match.statesSize) this.sized++;
    if (match.end - entry === match.square.size + (match.statesSize ? 1 : 0)) this.inRows++;
    return match.end;
  }

  private fail(miss: Miss): number {
    this.miss = miss;
    return this.entries.size;
  }
}
