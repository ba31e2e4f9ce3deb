import { normalize, splitLines } from "./line-dressing.ts";
import { type NumberLine, NumberLines } from "./number-lines.ts";
import { quote } from "./printable.ts";

/** Digits that could be one number or several. */
interface Doubt {
  /** The text and its two meanings, for a message. */
  readonly found: string;
  /** The value at which reading must stop. Default: the first on the line. */
  readonly value?: number;
  /** The only sort of number for which the doubt arises. Default: any. */
  readonly only?: "whole" | "fractional";
}

/** What the commas of a whole text are known to be. */
interface CommaUse {
  /** Some comma parts two values, and cannot mark thousands. */
  readonly notThousands: boolean;
  /** Some comma parts two values, and cannot be a decimal comma. */
  readonly notDecimal: boolean;
}

const RUN = /[\d.](?:[\d.,]|(?<=[,e])[+-]|e)*/gi;
const THOUSANDS = /^[1-9]\d{0,2}(?:(?:,\d\d){0,8},\d{3}|(?:,\d{3}){2,8})(?:\.\d*)?$/;
/** Alone on its line, a longer run such as `120,250,300` is a row of CSV, unless a group starts with 0. */
const PLAIN_THOUSANDS =
  /^(?:[1-9]\d{0,2},\d{3}|[1-9],\d{3},\d{3}|(?=.*,0)[1-9]\d{0,2}(?:,\d{3}){2,8})(?:\.\d*)?$/;
const DECIMAL_COMMA = /^(?:\d+|[1-9]\d{0,2}(?:\.\d{3}){1,8}),\d+$/;
const ZERO_GROUP = /(?<![\d.])[1-9]\d{0,2}[, ]0\d\d(?!\d)/;
const GROUP_MARK = /(?<![\d.])\d{1,3}['’\u2009\u202f]\d{3}(?!\d)/;
const FIXED_SPACE_GROUP = /(?<![\d.])\d{1,3}\u00a0\d{3}(?!\d)/;
const DOTTED_THOUSAND = /(?<![\d.])[1-9]\d{0,2}\.000(?![\de])/gi;
const COLUMN_NAMES = /^\p{L}[^,.:]{0,40}(?:,\p{L}[^,.:]{0,40}){1,100}$/u;

function grouped(text: string): Doubt {
  return {
    // Only commas show which group is the first.
    value: text.includes(",") ? Number.parseInt(text, 10) : undefined,
    found: `${quote(text)}, which could be one number or several: write it without the mark, or put ", " between numbers`,
  };
}

/** Learns from one more line how its text uses commas. */
function commaUse(known: CommaUse, text: string): CommaUse {
  if (known.notDecimal || !text.includes(",")) return known;
  const cells = text.trim().replace(/,$/, "");
  if (COLUMN_NAMES.test(cells)) return { notThousands: true, notDecimal: true };
  if (!/^[-\d.]+,[-\d.,]+$/.test(cells) || PLAIN_THOUSANDS.test(cells.replace(/^-/, ""))) return known;
  return { notThousands: true, notDecimal: !DECIMAL_COMMA.test(cells.replace(/^-/, "")) };
}

/** Marks of thousands that only the line as it was typed still shows. */
function typedGroups(raw: string): Doubt[] {
  const partsOtherwise = /\d[ \t;,]{1,8}\d/.test(raw);
  const group = GROUP_MARK.exec(raw) ?? (partsOtherwise ? FIXED_SPACE_GROUP.exec(raw) : null);
  return group ? [grouped(group[0])] : [];
}

/** A group such as `000` is no number of its own, unless all on the line are padded to one width. */
function zeroGroup(text: string): Doubt | undefined {
  const group = ZERO_GROUP.exec(text)?.[0];
  if (group === undefined) return undefined;
  const numbers = text.match(/\d+/g) ?? [];
  return numbers.length > 2 && numbers.every(({ length }) => length === 3) ? undefined : grouped(group);
}

/** A slash between digits parts rows only if they are equally long, and longer than one number. */
function slash(text: string): Doubt | undefined {
  if (!text.includes("/")) return undefined;
  const tight = /[\d.]{1,20}(?:\/\/?[\d.]{1,20}){1,2}/.exec(text)?.[0];
  if (tight === undefined) return undefined;
  const widths = text.split("/").map((row) => row.match(/[\d.]+/g)?.length ?? 0);
  const rows = widths.slice(widths[0] === 1 && widths.length > 2 ? 1 : 0).filter((width) => width > 0);
  if (rows.every((width) => width > 1 && width === rows[0])) return undefined;
  return { found: `${quote(tight)}, which could be a fraction, a date or several numbers` };
}

function commas(text: string, use: CommaUse, isList: boolean): Doubt[] {
  if (!/\d,\d/.test(text)) return [];
  const runs = (text.match(RUN) ?? []).map((run) => run.replace(/,{1,200}$/, ""));
  const isAlone = runs.length === 1;
  const hasSpacedCommas = /\d(?:, | ,)/.test(text);
  if (isList && !/\d, +\d/.test(text)) return [];

  const thousands = runs.find((run) => (isAlone ? PLAIN_THOUSANDS : THOUSANDS).test(run));
  if (thousands && !(isAlone && use.notThousands)) return [grouped(thousands)];
  const decimal = runs.find((run) => DECIMAL_COMMA.test(run));
  if (!decimal || isList || (isAlone && use.notDecimal)) return [];
  const found = `${quote(decimal)}, which could be one number or two: write a decimal point, or put ", " between numbers`;
  const arePairs = (hasSpacedCommas && !/\d ,/.test(text)) || runs.every((run) => run.includes(","));
  return [arePairs ? { found, only: "fractional" } : { found }];
}

/** Finds where reading a line of numbers by its separators could cut one number into several, or misplace its point. */
function splitNumbers(text: string, use: CommaUse, isInLiteral: boolean): Doubt[] {
  const dotted = [...new Set(text.match(DOTTED_THOUSAND))].map(
    (number): Doubt => ({
      found: `${quote(number)}, which could be ${Number(number)} or ${number.replace(".", "")}`,
      value: Number(number),
      only: "whole",
    }),
  );
  const pieces = text.split(/[[\]{}()]/);
  const atCommas = pieces.flatMap((piece) => commas(piece, use, isInLiteral || pieces.length > 1));
  return [zeroGroup(text), slash(text), ...atCommas, ...dotted].filter((doubt) => doubt !== undefined);
}

/** Follows a reader through a text, and stops it where digits could be one number or several. */
export class Doubts {
  private readonly lines: Iterator<NumberLine, void>;
  private commas: CommaUse = { notThousands: false, notDecimal: false };
  private ahead: NumberLine | undefined;
  private current: (Doubt & { readonly line: number })[] = [];
  private depth = 0;

  constructor(text: string) {
    this.lines = new NumberLines(text)[Symbol.iterator]();
    this.ahead = this.lines.next().value ?? undefined;
    for (const raw of text.includes(",") ? splitLines(text) : []) {
      this.commas = commaUse(this.commas, normalize(raw).replace(/"([^",]{1,40})"/g, "$1"));
      if (this.commas.notDecimal) break;
    }
  }

  /** Why a value cannot be trusted, if it cannot. Its row ends at `lastLine`, which never goes back. */
  about(value: number, isWhole: boolean, lastLine: number): { line: number; found: string } | undefined {
    if (this.ahead && this.ahead.line <= lastLine) this.current = [];
    for (; this.ahead && this.ahead.line <= lastLine; this.ahead = this.lines.next().value ?? undefined)
      this.examine(this.ahead);
    const [sort, size] = [isWhole ? "whole" : "fractional", Math.abs(value)];
    return this.current.find((doubt) => (doubt.only ?? sort) === sort && (doubt.value ?? size) === size);
  }

  private examine({ kind, line, text, raw }: NumberLine): void {
    if (kind !== "content" || !/[^ \d]| 0\d\d/.test(raw)) return;
    for (const doubt of [...typedGroups(raw), ...splitNumbers(text, this.commas, this.depth > 0)]) {
      const isKnown = this.current.some(({ only, value }) => only === doubt.only && value === doubt.value);
      if (!isKnown) this.current.push({ ...doubt, line });
    }
    for (const [bracket] of text.matchAll(/[[\]{}()]/g)) this.depth += "[{(".includes(bracket) ? 1 : -1;
  }
}
