import { InputError } from "@grid/puzzle";
import { COLUMNS, ROWS } from "./bitboard.ts";
import { emptyMarkOf, movesOfPicture, type Row, type Turn } from "./picture-moves.ts";
import { quote } from "./quote.ts";

/** Nothing longer is a row of a picture. */
const LONGEST_ROW = 200;
const BAR = /[|│┃║¦]/;
const DRESSING = /[\s,;"'`[\](){}]+/g;
const COMMENT = /^\s*#|\s#\s|\/\//;
const BORDER = /^[\s\-_=+*~^:|¦\\/‾¯─-╿]+$/;
const RULER = /^(?:1234567|0123456|ABCDEFG)$/;
const TURN =
  /^\W*?(?:(\S+) to (?:move|play)|(\S+)['’]s (?:turn|move)|(?:to move|to play|turn|next) ?[:=] ?(\S+))[.:!]?$/i;
const SCORE = /^\s*(?:=>|->|→|score ?[:=])\s*(\S.*)$/i;

/** A picture, with the lines around it that belong to it. */
export interface Picture {
  readonly moves: readonly number[];
  /** The line of its top row, from 1. */
  readonly line: number;
  /** The index of the line after it. */
  readonly end: number;
  /** A line such as `=> 18`. */
  readonly score?: { readonly line: number; readonly text: string };
}

function bare(line = ""): string {
  return line.split(COMMENT, 1)[0];
}

/** The marks of a line, in capitals. An empty field between bars or commas is "". */
function marksOf(line: string | undefined): string[] {
  const text = bare(line).toUpperCase();
  if (text.length > LONGEST_ROW) return [];
  const isFramed = BAR.test(text);
  const fields = (isFramed ? text.split(BAR).slice(1, -1) : text.split(/[,;\t]/)).map((field) =>
    field.replace(DRESSING, ""),
  );
  if (fields.length === COLUMNS && fields.every((field) => [...field].length <= 1)) return fields;
  const words = text.split(BAR).join(" ").replace(DRESSING, " ").trim().split(" ");
  return words.length === 1 || words.every((word) => [...word].length === 1) ? [...words.join("")] : [];
}

function isRuler(line: string | undefined): boolean {
  return RULER.test(marksOf(line).join(""));
}

function isBorder(line: string | undefined): boolean {
  return line !== undefined && BORDER.test(line) && /[^\s|│┃║¦]/.test(line);
}

/** Whether a line looks like cells of a board of any width: a few marks, which repeat and spell no word. */
export function isLikeRow(line: string): boolean {
  const marks = bare(line).replace(DRESSING, "").split(BAR).join("");
  const kinds = new Set(marks).size;
  return (
    /^[xo]+$/i.test(marks) ||
    (kinds <= 3 && marks.length > kinds + 1 && /\P{L}/u.test(marks) && !isBorder(line))
  );
}

/** `1212121` is moves, unless it goes on with a picture in digits. */
function rowAt(lines: readonly string[], index: number, above: readonly Row[]): Row | undefined {
  const isMoves = /^\W*[1-9]+\W*$/.test(bare(lines[index])) && /[1-9]{7}/.test(lines[index]);
  if (
    isMoves &&
    !(
      /^\W*[12]+\W*$/.test(lines[index]) &&
      above.length < ROWS &&
      above.some(({ cells }) => cells.includes("1") || cells.includes("0"))
    )
  )
    return undefined;
  const cells = marksOf(lines[index]);
  if (cells.length !== COLUMNS || isRuler(lines[index])) return undefined;
  const isAmidRows = above.length > 0 && above.length < ROWS;
  return isAmidRows || new Set(cells).size <= (emptyMarkOf(cells) === undefined ? 2 : 3)
    ? { line: index + 1, cells }
    : undefined;
}

/** The rows from a line on, and the index after their last border. */
function rowsAt(lines: readonly string[], start: number): { rows: Row[]; end: number } {
  const rows: Row[] = [];
  const rules: Row[] = [];
  let end = start;
  for (; end < lines.length; end++) {
    const row = rowAt(lines, end, rows);
    if (!isBorder(lines[end])) {
      if (!row) break;
      rows.push(row);
    } else if (row && rows.length === 0) rules.push(row);
  }
  // Above the stones, `-------` is an empty row if the other rows have no other empty mark.
  const empty = emptyMarkOf(rows.flatMap(({ cells }) => cells));
  const blanks = rules.filter(({ cells }) => cells.every((cell) => cell === (empty ?? cells[0])));
  const lacking = ROWS - rows.length;
  return { rows: lacking > 0 && blanks.length >= lacking ? [...blanks.slice(-lacking), ...rows] : rows, end };
}

function turnAt(lines: readonly string[], index: number): Turn | undefined {
  const text = bare(lines[index]).trim();
  const word = text.length > LONGEST_ROW ? undefined : TURN.exec(text)?.slice(1).find(Boolean);
  return word === undefined ? undefined : { line: index + 1, word, mark: [...word.toUpperCase()][0] };
}

/** The index of the nearest line that is not blank, from `index` on. */
export function filledFrom(lines: readonly string[], index: number): number {
  let at = index;
  while (lines[at]?.trim() === "") at++;
  return at;
}

function checkHeight(lines: readonly string[], rows: readonly Row[], end: number): void {
  if (rows.length === ROWS) return;
  if (rows.length < ROWS && lines[end]?.trim() && !isRuler(lines[end]) && !turnAt(lines, end)) {
    const expected = `${COLUMNS} cells in row ${rows.length + 1} of the picture`;
    throw new InputError({ line: end + 1, expected, found: quote(lines[end].trim()) });
  }
  const expected = `a picture with ${ROWS} rows of ${COLUMNS} cells`;
  throw new InputError({
    line: rows[0].line,
    expected,
    found: `${rows.length} such ${rows.length === 1 ? "row" : "rows"}`,
  });
}

/** The picture that starts at a line, perhaps with its columns' numbers or the side to move. */
export function pictureAt(lines: readonly string[], start: number): Picture | undefined {
  let turn = turnAt(lines, start);
  let top = turn ? filledFrom(lines, start + 1) : start;
  if (isRuler(lines[top])) top++;
  // A picture's frame is skipped with it, but a long run of rules is no frame.
  if (Array.from({ length: 2 * ROWS }, (_, step) => lines[top + step]).every(isBorder)) return undefined;
  const { rows, end: bottom } = rowsAt(lines, top);
  let end = filledFrom(lines, bottom);
  // One row alone may be a heading.
  if (rows.length < 2 && !(rows.length === 1 && isRuler(lines[end]))) return undefined;
  checkHeight(lines, rows, bottom);
  if (isRuler(lines[end])) end++;
  while (isBorder(lines[end])) end++;
  end = filledFrom(lines, end);
  // Between two pictures, the side to move is for the one that it touches.
  const isForNext =
    lines[end - 1]?.trim() === "" && rowsAt(lines, end + (isRuler(lines[end + 1]) ? 2 : 1)).rows.length > 0;
  if (!turn && !isForNext && turnAt(lines, end)) turn = turnAt(lines, end++);
  end = filledFrom(lines, end);
  const text = SCORE.exec(lines[end] ?? "")?.[1];
  const score = text === undefined ? undefined : { line: ++end, text };
  return { moves: movesOfPicture(rows, turn), line: rows[0].line, end, score };
}
