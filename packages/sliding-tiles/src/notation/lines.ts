import { isCell, valuesOf } from "./cells.ts";

/** The words of one row, without separators. */
export interface Row {
  readonly cells: readonly string[];
  /** Where each stands: the number of its field or, between mere spaces, the offset of its end. */
  readonly places: readonly number[];
  /** How many fields it has, empty ones included, if commas, semicolons, tabs or bars part them. */
  readonly fields?: number;
}

/** A line of a paste that may hold tiles. */
export interface Line {
  /** Its place in the paste, from 0. */
  readonly index: number;
  /** Comment marks, and a label such as `Case 1:`. */
  readonly lead: string;
  /** Several, if slashes or brackets part them. None, if the line is empty or a rule. */
  readonly rows: readonly Row[];
  /** A stated answer or a comment. */
  readonly tail: string;
}

/** Nothing longer holds just one board. */
const LONGEST_LINE = 1000;
const INVISIBLE = /[\u200b-\u200f\u2060\ufeff]/g;
const FULL_WIDTH = /[\uff01-\uff5e]/g;
const LEAD =
  /^(?: *(?:\/\/+|#+(?!\d)|[>%]))*(?: *(?:[A-Za-z\u00c0-\u1fff\u3040-\ud7ff][^=:]*(?::|=(?!>))|#\d+[.):]?\s|\(?\d+[):](?=\s)|\d{1,7}\.\s))?/;
/** In `83. 572 164` the dot is the blank, and ends no list marker. */
const DOT_ENDS_ROW = /^ *(?:\d{2}\.(?: +\d{3}){2}|\d{3}\.(?: +[\da-f]{4}){3})(?! *\w)/i;
const TAIL = /=>|->|→|⇒|\/\/|\/\*|\s#/;
const RULE = /^[\s\-=*~+|:,;`─-╿]*$/;
const SQUARE_SIZE = /^\s*(\d{1,2}) ?[x×] ?\1\s*$/i;
const CONSTRUCTOR = /\b[a-z][\w.!]{1,40}(?=[[{(])/gi;
const ROW_BREAK = /[\]})]\s*,?\s*[[{(]|\/|\\n/;

function readRow(text: string): Row {
  // Dressing turns into spaces, so that the columns still line up.
  const bare = text.replace(/[\]})][\s,;\]})]*$/, "").replace(/[[\]{}()"'`*]/g, " ");
  const delimiter = /[|│]/.exec(bare) ?? /[,;]/.exec(bare) ?? /\t/.exec(bare);
  const fields = delimiter ? bare.split(delimiter[0]).map((field) => field.trim()) : [];
  if (delimiter && fields.every((field) => !/[\s,;]/.test(field))) {
    const places = [...fields.keys()].filter((place) => fields[place] !== "");
    return { cells: places.map((place) => fields[place]), places, fields: fields.length };
  }
  const words = [...bare.matchAll(/[^\s,;|│]+/g)];
  return { cells: words.map(([word]) => word), places: words.map((word) => word.index + word[0].length) };
}

export function readLine(raw: string, index: number): Line | undefined {
  if (raw.length > LONGEST_LINE) return undefined;
  const text = raw.replace(INVISIBLE, "").replace(FULL_WIDTH, (wide) => wide.normalize("NFKC"));
  const lead = DOT_ENDS_ROW.test(text) ? "" : (LEAD.exec(text)?.[0] ?? "");
  const [body] = text.slice(lead.length).split(TAIL, 1);
  const tail = text.slice(lead.length + body.length);
  if (RULE.test(body)) return RULE.test(lead + tail) ? { index, lead, rows: [], tail } : undefined;
  // `3x3` repeats a tile, so it is a heading. `4x5` is as likely a row.
  if (SQUARE_SIZE.test(body)) return undefined;
  const semicolonsEndRows = /\w[ ,]+\w.*;.*\w/.test(body);
  const rows = (semicolonsEndRows ? body.replaceAll(";", "/") : body)
    .replace(CONSTRUCTOR, "")
    .split(ROW_BREAK)
    .map(readRow)
    .filter(({ cells }) => cells.length > 0);
  return rows.length > 0 ? { index, lead, rows, tail } : undefined;
}

/** The cells of a line that is one row. Where none is the blank, its one empty field is. */
export function cellsOf({ cells, places, fields }: Row): readonly string[] {
  if (fields !== cells.length + 1 || !cells.every(isCell) || valuesOf(cells).includes(0)) return cells;
  const gap = places.findIndex((place, index) => place !== index);
  return cells.toSpliced(gap < 0 ? cells.length : gap, 0, "0");
}

/** Writes a line again, with other numbers in its rows. */
export function writeLine({ lead, tail }: Line, rows: readonly (readonly (number | string)[])[]): string {
  return `${lead} ${rows.map((row) => row.join(" ")).join(" / ")} ${tail}`;
}
