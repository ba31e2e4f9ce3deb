import { checkInputSize } from "./decode-text.ts";
import { isBlank, normalize, PLAIN, splitLines, unquote } from "./line-dressing.ts";
import { hasQuantity, Numbering } from "./numbering.ts";
import { isAboutAnswer, pasteLines } from "./paste-lines.ts";
import { quote } from "./printable.ts";
import { isTitle } from "./titles.ts";
import { isNumeric, type SortedLine } from "./tokenize.ts";

const QUOTING = /^(?:\s{0,80}(?:>+|\* |• )){1,8}/;
// A spreadsheet's errors, such as `#N/A`, are cells.
const COMMENT_MARKS = /^(?:\s{0,80}(?:\/\/+|\/\*+|#+(?!N\/A|[A-Z/0]{3,5}[!?])|%+|-- )){1,8}/;
const CASE_MARK = /^\s{0,80}(?:#\d{1,7}|#{1,6} 1)[.):]?\s*$/;
/** `#1 3 4` could be a first case or a row behind a hash, and `# 50` a title or a value. */
const FIRST_HASHED_ROW = /^\s{0,80}#1[.):]? +\d/;
const HASHED_NUMBER = /^\s{0,80}#{1,6} \d+\s*$/;
const INDEXED_ROW = /^\s*\d+\s*:(?!\d\d\b)/;
const SERIAL_NUMBER = /^\s*(?:case|instance|problem|example|sample|id|seed|year)\s*:\s*\d+\s*$/i;
/** Lines that need no undressing, of which large files are made. */
const BARE_ROW = /^(?!\d+\.(?:\s|$))-?\d[-\d.,;\t ]*$/;
/** A cell that was meant as a number, and so is no unit of the number before it. */
const BAD_NUMBER = /^[-+]?(?:\.?\d|nan$|inf(?:inity)?$|∞$)/i;
const LONGEST_TITLE = 200;
const LONG_NUMBER = /\d{16}/;
const WORD = /\p{L}{2}|\p{Lo}/u;
const CLOSED_COMMENT = /\/\*.{0,200}?\*\//g;
const TRAILING_COMMENT =
  /(?<!\d)\/\/|\/\/(?!\d)|\/\*|\s#(?!\d)|(?<=\d\s{1,80})#|(?:<-|←)(?= {0,8}\p{L}{2}[^([]*$)/u;
const LABEL = /(?<![\p{L}\d.\\])(\p{L}[^=:]{0,120}?)(?::=|=(?!>)|:|<-|←)[\s,;]*/gu;
/** Labels of what is said about a case, and is no part of it. */
const REMARK =
  /^\s*(?:name|title|author|source|url|comment|note|date|version|optimum|optimal(?: \p{L}+)?|best known(?: \p{L}+)?)\s*[:=]|^\s*https?:\/\/\S+\s*$/iu;
const UNCOMMENTED_DIGIT =
  /^[ \t>]{0,80}(?![ \t>]|\/[/*]|[#%*]|-- )(?:[^\n\r]{0,200}[:=][ "]{0,8})?[-+.[{("]{0,8}\d/m;

/** A line without its labels and dressing, and `raw` as it was typed. */
export type NumberLine = SortedLine & { readonly raw: string };

/** `soundPart` is what can be read of a damaged line. */
type Reading = Pick<SortedLine, "kind" | "text"> & { readonly soundPart?: string };

/** The first cell of a row that is not a number. */
function firstBadCell(text: string): RegExpExecArray | undefined {
  for (const cell of text.matchAll(/[^\s,;|]+/g)) if (!isNumeric(cell[0])) return cell;
  return undefined;
}

/**
 * The lines of a stream of numbers. A board's shape shows when a number is lost or split, and a stream has no
 * shape, so here every digit is read, is in a comment, a name, a title or a count of lines, or makes its line an error.
 */
export class NumberLines implements Iterable<NumberLine> {
  private readonly text: string;
  private readonly numbering: Numbering;
  /** If all the numbers are behind comment marks, the marks are only dressing. */
  private readonly hasComments: boolean;
  private fault: { readonly line: number; readonly found: string } | undefined = undefined;
  private line = 0;
  private isInBlockComment = false;
  private hasCommentedRows = false;
  private hasData = false;
  private firstTitle: NumberLine | undefined = undefined;

  constructor(text: string) {
    checkInputSize(text.length);
    this.text = text;
    this.numbering = new Numbering(text);
    this.hasComments = UNCOMMENTED_DIGIT.test(text.replace(/\/\*[^/]{0,4000}\*\//g, ""));
  }

  /** Nothing can be read past a damaged line, so it is the last. */
  *[Symbol.iterator](): Generator<NumberLine, void, undefined> {
    for (const raw of splitLines(this.text)) {
      this.line++;
      const reading = PLAIN.test(raw) && !LONG_NUMBER.test(raw) ? this.readPlain(raw) : this.read(raw);
      this.hasData ||= reading?.kind === "content";
      const { line } = this;
      if (reading?.soundPart) yield { kind: "content", text: reading.soundPart, raw, line, isSetOff: false };
      if (reading) yield { kind: reading.kind, text: reading.text, raw, line, isSetOff: false };
      if (this.fault) return;
    }
    if (this.hasData || !this.firstTitle) return;
    // With nothing below it, it was no title.
    this.line = this.firstTitle.line;
    yield { ...this.firstTitle, ...this.refuseWords(this.firstTitle.text) };
  }

  /** The first title with a number in it, which its writer may have meant as data. */
  get title(): SortedLine | undefined {
    return this.firstTitle;
  }

  /** What is wrong with a damaged line. */
  faultAt(line: number): string | undefined {
    return this.fault?.line === line ? this.fault.found : undefined;
  }

  private readPlain(text: string): Reading | undefined {
    return text.trim() === "" ? undefined : { kind: "content", text };
  }

  private read(raw: string): Reading | undefined {
    if (BARE_ROW.test(raw) && isNumeric(raw)) return { kind: "content", text: raw };
    const normal = normalize(raw).replace(QUOTING, "");
    if (CASE_MARK.test(normal) && this.hasComments) return { kind: "heading", text: normal };
    if (
      (!this.hasCommentedRows && FIRST_HASHED_ROW.test(normal)) ||
      (this.hasComments && HASHED_NUMBER.test(normal))
    )
      return this.refuseCount(normal);
    const unmarked = normal.replace(COMMENT_MARKS, "");
    const endsEarly = /\*\/\s*\S/.test(unmarked);
    const isComment = this.hasComments && !endsEarly && (this.isInBlockComment || unmarked !== normal);
    this.isInBlockComment = (this.isInBlockComment || normal.includes("/*")) && !normal.includes("*/");

    const open = (
      endsEarly ? normal.replace(CLOSED_COMMENT, " ").replace(COMMENT_MARKS, "") : unmarked
    ).replace(/\*+\//, " ");
    if (REMARK.test(open) && !/[:=]\s*-?\d+[\s,;]+-?\d/.test(open)) return { kind: "heading", text: open };
    const comment = open.search(TRAILING_COMMENT);
    const bare = unquote(comment < 0 ? open : open.slice(0, comment));
    if (isBlank(normal, bare)) return undefined;
    if (isComment && !this.isCommentedRow(bare)) return undefined;
    this.hasCommentedRows ||= unmarked !== normal && /\d/.test(bare);
    if (isAboutAnswer(bare)) return this.refuse(bare, "an answer");

    const text = this.numbering.withoutMarker(bare);
    if (text === undefined || INDEXED_ROW.test(text) || SERIAL_NUMBER.test(text))
      return this.refuseCount(bare);
    return text.trim() === "" && text !== bare ? { kind: "heading", text: bare } : this.readLabelled(text);
  }

  /** Whether a comment holds a row of numbers, for which its mark is only dressing. */
  private isCommentedRow(text: string): boolean {
    return [...pasteLines(text)].some((part) => part.kind === "content" && isNumeric(part.text));
  }

  private readLabelled(text: string): Reading | undefined {
    const labels = [...text.matchAll(LABEL)].map((match) => match[1]);
    const values = text.replace(LABEL, " ");
    const isWords = /\d/.test(values) ? WORD.test(values) : !isNumeric(values);
    if (isWords && !hasQuantity(text)) return { kind: "heading", text };
    const isClear = labels.every(
      (label) => !hasQuantity(`${label}:`) || this.numbering.countsLabel(label) || this.isTitle(label),
    );
    if (isClear && labels.length > 0 && values.trim() === "")
      return /\d/.test(text) ? { kind: "heading", text } : undefined;
    if (isClear && isNumeric(values)) return { kind: "content", text: values };
    const bad = isClear ? firstBadCell(values) : undefined;
    // The numbers before it are read, so that the error names the one that is at fault.
    if (bad && BAD_NUMBER.test(bad[0]) && /\d/.test(values.slice(0, bad.index)))
      return { ...this.refuse(text, quote(bad[0])), soundPart: values.slice(0, bad.index) };
    if (!this.isTitle(text)) return this.refuseWords(text);
    this.firstTitle ??= { kind: "heading", text, raw: text, line: this.line, isSetOff: false };
    return { kind: "heading", text };
  }

  private isTitle(text: string): boolean {
    return !this.hasData && text.length <= LONGEST_TITLE && WORD.test(text) && isTitle(text);
  }

  private refuseWords(text: string): Reading {
    const advice = WORD.test(text) ? ': write data as "name: 5", and start a remark with "# "' : "";
    return this.refuse(text, quote(text.trim()) + advice);
  }

  private refuseCount(text: string): Reading {
    return this.refuse(text, `${quote(text.trim())}, whose first number could be data or only a label`);
  }

  private refuse(text: string, found: string): Reading {
    this.fault = { line: this.line, found };
    return { kind: "damaged", text };
  }
}
