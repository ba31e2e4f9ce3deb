import { type Case, checkInputSize, InputError } from "@grid/puzzle";
import { CELLS } from "./bitboard.ts";
import { boardAfter } from "./game.ts";
import { quote } from "./quote.ts";
import { filledFrom, isLikeRow, type Picture, pictureAt } from "./read-picture.ts";

const LINE_BREAK = /\r\n|[\n\r\u0085\u2028\u2029]/;
/** With what makes a digit or a disc an emoji. */
const INVISIBLE = /\p{Cf}|\p{Variation_Selector}|\u20e3/gu;
const COMMENT_OR_FENCE = /#|\/\/|```|~~~/;
const FIELD = /[^\s,;|"'`]+/g;
const ARROW = /=>|->|→/g;
const HEADING = /^\P{N}*$/u;
/** The first word of a heading right above a picture, which may hold numbers. */
const TITLE = /^(?![a-g]+$)\p{L}{2}/u;
/** The numbers below a picture, even one of another width. */
const FOOTER = /^12345(?:6|67|678)?$/;
const WHOLE_NUMBER = /^[+-]?\d+(?:\.0+)?$/;
/** The score of a win with four stones. */
const HIGHEST_SCORE = 18;
const SCORES = `a score from -${HIGHEST_SCORE} to ${HIGHEST_SCORE}`;

function fieldsOf(line: string): string[] {
  const [bare] = line.split(COMMENT_OR_FENCE, 1);
  return bare.replace(ARROW, " ").replaceAll("−", "-").match(FIELD) ?? [];
}

function checkMoves(moves: string, line: number): void {
  const stray = /[^1-7]/u.exec(moves);
  // One move more than there are cells is sure to hold the first fault.
  boardAfter([...moves.slice(0, Math.min(stray?.index ?? Infinity, CELLS + 1))].map(Number), line);
  if (stray)
    throw new InputError(
      `move ${stray.index + 1}: expected a column from 1 to 7, found ${quote(stray[0])}`,
      line,
    );
}

function readScore(fields: readonly string[]): number | undefined {
  const score = Number(fields[0]);
  return fields.length === 1 && WHOLE_NUMBER.test(fields[0]) && Math.abs(score) <= HIGHEST_SCORE
    ? score + 0
    : undefined;
}

function readCase([moves, ...rest]: readonly string[], line: number): Case {
  checkMoves(moves, line);
  const text = `${moves}\n`;
  if (rest.length === 0) return { text, line };
  const answer = readScore(rest);
  if (answer !== undefined) return { text, line, answer };
  throw new InputError({
    line,
    expected: `the columns with nothing between them, and then at most ${SCORES}`,
    found: quote([moves, ...rest].join(" ")),
  });
}

/** Whether a line spells columns as letters. Of words, only a title such as `Edge`, and `a,b`, are taken for headings. */
function isLetterMoves(fields: readonly string[]): boolean {
  const letters = fields.join("");
  const isTitle = /^[A-G][a-g]*$/.test(fields.join(" ")) && /[ae]/i.test(letters);
  const namesColumns =
    fields.length > 1 && fields.length === letters.length && "abcdefg".startsWith(letters.toLowerCase());
  return /^[a-g]+$/i.test(letters) && !isTitle && !namesColumns;
}

function caseOfPicture({ moves, line, score }: Picture): Case {
  const text = moves.length > 0 ? `${moves.join("")}\n` : "";
  if (!score) return { text, line };
  const answer = readScore(fieldsOf(score.text));
  if (answer !== undefined) return { text, line, answer };
  throw new InputError({ line: score.line, expected: SCORES, found: quote(score.text) });
}

/** Positions as lines of moves or as pictures, perhaps below headings. A blank text is the empty board. */
export function splitPositions(text: string): Case[] {
  checkInputSize(text.length);
  if (text.trim() === "") return [{ text: "", line: 1 }];
  const lines = text.replace(INVISIBLE, "").normalize("NFKC").split(LINE_BREAK);
  const cases: Case[] = [];
  let strayRow: number | undefined;
  for (let index = 0; index < lines.length; index++) {
    const line = index + 1;
    // Plain moves, the common case, need no closer look.
    const picture = /^\s*$|^[1-7]{8}/.test(lines[index]) ? undefined : pictureAt(lines, index);
    if (picture) {
      cases.push(caseOfPicture(picture));
      index = picture.end - 1;
      continue;
    }
    const fields = fieldsOf(lines[index]);
    if (fields.length === 0) continue;
    if (isLetterMoves(fields)) {
      const found = `${quote(lines[index].trim())}; write a to g as 1 to 7, or start a heading with #`;
      throw new InputError({ line, expected: "the columns as digits", found });
    }
    if (cases.length === 0 && HEADING.test(fields.join(""))) {
      if (isLikeRow(lines[index])) strayRow ??= index;
      continue;
    }
    if (TITLE.test(fields[0]) && pictureAt(lines, filledFrom(lines, index + 1))) continue;
    if (strayRow !== undefined && cases.length === 0 && FOOTER.test(fields.join(""))) {
      const expected = "a row of a picture, with a mark for each of 7 cells";
      throw new InputError({ line: strayRow + 1, expected, found: quote(lines[strayRow]) });
    }
    cases.push(readCase(fields, line));
  }
  if (cases.length > 0) return cases;
  throw new InputError({
    line: 1,
    expected: "the columns played, such as 4453, or a picture of 6 rows of 7 cells",
    found: "none",
  });
}

/** The columns played in a text's one position. */
export function readPosition(text: string): number[] {
  const [first, second] = splitPositions(text);
  if (second) throw new InputError({ line: second.line, expected: "one position", found: "a second" });
  return [...first.text.trim()].map(Number);
}
