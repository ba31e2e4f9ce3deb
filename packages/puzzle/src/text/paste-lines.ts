import { checkInputSize } from "./decode-text.ts";
import { isBlank, normalize, PLAIN, splitLines, unquote } from "./line-dressing.ts";

/** A line of a paste, without its dressing. */
export interface PasteLine {
  /** `content` may be part of a case. An `answer-heading` announces an answer on the next line. */
  readonly kind: "content" | "heading" | "answer" | "answer-heading";
  readonly line: number;
  /** For an answer, its number. For an answer-heading, the number in it, if any. */
  readonly text: string;
  /** Whether a blank line, a rule, a fence or a label sets it off from what came before. */
  readonly isSetOff: boolean;
}

const LEADING_MARKS = /^(?:\s{0,80}(?:\/\/+|\/\*+|#+|>+|%+|-- |\* |• )){1,8}/;
const TRAILING_COMMENT = /\/\/|\/\*|\*\/|\s#|<-|←/;
const HASH_COMMENTS =
  /^[ \t]{0,80}#{1,8}[ \t]{0,8}\d{1,20}(?:[ \t,;]{1,8}\d|[ \t\r]{0,8}\n[ \t]{0,80}#{1,8}[ \t]{0,8}\d)/m;
const HASH_NUMBER = /^#+ ?\d+[.):]?$/;
const CASE_NUMBER =
  /^(?:#\d{1,7}[.):]?(?= +\d+[ ,]|$)|\(\d{1,7}\)(?= |$)|\d{1,7}[):]|\d{1,7}\.(?= +(?:\d+[ ,]|[[{(A-Za-z.])|$))/;
const LABEL = /^(\p{L}[^=:]{0,120})(?::=|=(?!>)|:)/u;
const ARROW = /=>|->|→|⇒/;
const NUMBER = /^-?\d+(?:\.\d+)?$/;
const ANSWER_WORD = /(?:^|[^a-z])(?:answer|ans|output|out|expected|result|score)(?:[^a-z]|$)|답|출력|결과/i;
/** Forum posts often give the poster's own output beside the right one. */
const WRONG_ANSWER_WORD = /^(?:my|your|wrong|actual)\b|^내 |오답/i;
const ANSWER_TITLE = /^[[(<]?(?:\p{L}+ ){0,2}\p{L}+(?: ?#?(\d+))?(?: ?(?:복사|copy))?[\])>]?$/iu;
const COPY_BUTTON = /^[[(]?(?:copy(?: code| to clipboard)?|copied!?|(?:코드 )?복사(?:하기)?)[\])]?$/i;
/** How judges print the answer to one of several cases: `#1 16`, `Case #1: 16`. */
const NUMBERED_ANSWER = /^(?:#\d{1,7}[.):]?|(?:test ?)?(?:case|test) ?#?\d{1,7} ?:)[ \t]{1,8}(-?\d+)$/i;
const MONTH = "(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6}";
const YEAR = String.raw`(?:19\d\d|20[0-3]\d)`;
const DATE_OR_TIME = new RegExp(
  String.raw`(?<!\d)(?:${[
    String.raw`${YEAR}[-/.] ?\d\d?[-/.] ?\d\d?`,
    String.raw`\d\d?[-/.]\d\d?[-/.]${YEAR}`,
    String.raw`(?:\d\d?[ -]${MONTH}|${MONTH} \d\d?),?[ -]${YEAR}`,
    String.raw`\d\d?:\d\d(?::\d\d(?:\.\d{1,9})?)?(?: ?[-+]\d\d:?\d\d)?`,
  ].join("|")})(?!\d)`,
  "gi",
);
const LONGEST_STAMP = 200;
const SIZE_WORD = /^(?:\w+ )*(?:n|t|size|input)$|입력$|크기$/i;

function stripMarks(text: string): string {
  const bare = unquote(text.replace(LEADING_MARKS, ""));
  const comment = bare.search(TRAILING_COMMENT);
  return comment < 0 ? bare : bare.slice(0, comment);
}

/** Whether a line states an answer or announces one. */
export function isAboutAnswer(text: string): boolean {
  return [...classify(text)].some(({ kind }) => kind === "answer" || kind === "answer-heading");
}

/** Whether a line's only numbers are dates and times, as in `Exported: 2021-05-28 14:02`. */
function isStamp(text: string): boolean {
  if (text.length > LONGEST_STAMP) return false;
  const rest = text.replace(DATE_OR_TIME, " ");
  // `1:16` alone is a numbered row or answer.
  return rest !== text && !/\d/.test(rest) && /\p{L}|\d{4}[-/.]|[-/.]\d{4}/u.test(text);
}

type Part = Pick<PasteLine, "kind" | "text"> & { readonly isLabelled?: boolean };

/** Tells apart what a line holds: a label, content, an answer, or several of them. */
function* classify(text: string): Generator<Part, void, undefined> {
  const trimmed = text.trim();
  const bare = trimmed.replace(/[,;]{1,200}$/, "");
  const title = bare.length < 80 && ANSWER_WORD.test(bare) ? ANSWER_TITLE.exec(bare) : null;
  if (title) return yield { kind: "answer-heading", text: title[1] ?? "" };

  if (isStamp(trimmed)) return yield { kind: "heading", text: trimmed };

  const label = LABEL.exec(trimmed);
  const prefix = label?.[0] ?? CASE_NUMBER.exec(trimmed)?.[0];
  const rest = prefix === undefined ? text : trimmed.slice(prefix.length).trim();
  const restBare = prefix === undefined ? "" : bare.slice(prefix.length).replace(/^[,;\s]+/, "");
  if (prefix !== undefined && (restBare === "" || NUMBER.test(restBare))) {
    const name = label?.[1].trim() ?? "";
    if (WRONG_ANSWER_WORD.test(name)) return yield { kind: "heading", text: trimmed };
    if (ANSWER_WORD.test(name)) return yield { kind: restBare ? "answer" : "answer-heading", text: restBare };
    if (restBare === "" || (label && !SIZE_WORD.test(name))) return yield { kind: "heading", text: trimmed };
  }

  const arrow = ARROW.exec(rest);
  const answer = arrow ? rest.slice(arrow.index + arrow[0].length).trim() : "";
  const content = arrow && NUMBER.test(answer) ? rest.slice(0, arrow.index).trim() : rest;
  if (content !== "") yield { kind: "content", text: content, isLabelled: prefix !== undefined };
  if (content !== rest) yield { kind: "answer", text: answer };
}

/** The lines of a paste that say something, without odd spaces, fences, comment marks, quotes or labels. */
export function* pasteLines(text: string): Generator<PasteLine, void, undefined> {
  checkInputSize(text.length);
  const hashesAreComments = HASH_COMMENTS.test(text);
  let line = 0;
  let isSetOff = true;
  let isAnswerDue = false;
  let hasPlainRows = false;
  let answers = 0;
  for (const raw of splitLines(text)) {
    line++;
    const isPlain = PLAIN.test(raw);
    const normal = isPlain ? raw : normalize(raw);
    const trimmed = normal.trim();
    const numbered = isPlain ? null : NUMBERED_ANSWER.exec(trimmed);
    // With no heading above it, `#1 16` must be told from a row that is commented out.
    if (numbered && (isAnswerDue || (hasPlainRows && trimmed.startsWith(`#${answers + 1} `)))) {
      answers++;
      yield { kind: "content", line, text: numbered[1], isSetOff: true };
      isSetOff = false;
      continue;
    }
    const isCaseNumber = !isPlain && !hashesAreComments && HASH_NUMBER.test(trimmed);
    const bare = isPlain || (CASE_NUMBER.test(trimmed) && !hashesAreComments) ? normal : stripMarks(normal);
    if (isBlank(normal, bare) || (isAnswerDue && COPY_BUTTON.test(bare.trim()))) {
      isSetOff = true;
      continue;
    }
    isAnswerDue = false;
    hasPlainRows ||= isPlain;
    if (isPlain || isCaseNumber)
      yield { kind: isPlain ? "content" : "heading", line, text: normal, isSetOff };
    else {
      for (const part of classify(bare)) {
        isAnswerDue = part.kind === "answer-heading";
        yield { kind: part.kind, line, text: part.text, isSetOff: isSetOff || part.isLabelled === true };
      }
    }
    isSetOff = false;
  }
}
