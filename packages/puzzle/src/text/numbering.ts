const TITLE_WORD =
  "case|test|testcase|sample|example|problem|instance|puzzle|exercise|question|task|part|chapter|version|data ?set|예제(?: 입력)?|문제|테스트|케이스";
const TITLE_NUMBER = new RegExp(
  String.raw`(?<!\p{L})(?:(?:${TITLE_WORD})(?: input)? {0,2}(?:#|no\.? ?)?\d+(?:\.\d+)*|(?:input|입력) ?(?:#\d+|1|\d+(?= ?:)))(?![\d\p{L}])`,
  "giu",
);
/** A date, a name such as `P01` or `w[2]`, a rank such as `2nd`, and the `0/1` of "0/1 knapsack". */
const NO_QUANTITY =
  /\d{4}-\d\d-\d\d(?:[T ]\d\d:\d\d(?::\d\d)?Z?)?|(?<![\d\p{L}_])\p{L}[\p{L}\d_]{0,60}(?:\.\d{1,4}){0,4}(?:\[[\d, ]{0,9}\]){0,3}|\b\d{1,4}(?:st|nd|rd|th)\b|(?<!\d)0[/-]1(?= \p{L})/gu;
const INDEXED_LABEL = /^(\P{N}+?)#?(\d{1,7})\P{N}*$/u;
const MARKER = /^\s{0,80}(?:\((\d{1,7})\)|(\d{1,7})\.)(?= |\t|$)|^\s{0,80}(\d{1,7})\)/;

/** Whether words hold a number that is no part of a name, a date or a title such as "Case 2". */
export function hasQuantity(words: string): boolean {
  return /\p{N}/u.test(words.replaceAll("\\n", " ").replace(TITLE_NUMBER, " ").replace(NO_QUANTITY, " "));
}

/** Tells the numbers that only count lines from data: they go up by one, from the start of their list. */
export class Numbering {
  private readonly latest = new Map<string, number>();
  /** `1.` is also a way to write one, so it takes a `2.` to make a list. */
  private readonly hasDottedList: boolean;

  constructor(text: string) {
    this.hasDottedList = /^[ \t>/#%]{0,80}2\.[ \t]/m.test(text);
  }

  /** Whether the number in a label such as "Item 2" counts the labels of that name. */
  countsLabel(label: string): boolean {
    const match = INDEXED_LABEL.exec(label);
    return match !== null && this.counts(match[1].trim().toLowerCase(), Number(match[2]), 0);
  }

  /** The line without its list marker, or `undefined` if what starts it could be a marker or data. */
  withoutMarker(text: string): string | undefined {
    const match = MARKER.exec(text);
    if (!match) return text;
    const [marker, bracketed, dotted, closed] = match;
    const rest = text.slice(marker.length);
    if (closed) return this.counts(")", Number(closed), 0) ? rest : undefined;
    if (bracketed) {
      if (!this.counts("()", Number(bracketed), 1)) return this.latest.has("()") ? undefined : text;
      return rest.trim() === "" || /^\s*\(\d+\)/.test(rest) ? undefined : rest;
    }
    if (/\d\.(?!\d)/.test(rest)) return text;
    if (!this.counts(".", Number(dotted), 1)) return this.latest.has(".") ? undefined : text;
    if (/\p{L}{2}/u.test(rest)) return rest;
    if (rest.includes(".")) return this.hasDottedList ? undefined : text;
    return this.hasDottedList && rest.trim() !== "" ? rest : undefined;
  }

  private counts(list: string, number: number, leastStart: number): boolean {
    const isNext = (number >= leastStart && number <= 1) || number - 1 === this.latest.get(list);
    if (isNext) this.latest.set(list, number);
    return isNext;
  }
}
