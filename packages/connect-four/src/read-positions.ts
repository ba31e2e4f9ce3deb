import { type Case, checkInputSize, InputError } from "@grid/puzzle";
import { CELLS } from "./bitboard.ts";
import { boardAfter } from "./game.ts";

const LINE_BREAK = /\r\n|[\n\r\u0085\u2028\u2029]/;
const INVISIBLE = /\p{Cf}/gu;
const COMMENT_OR_FENCE = /#|\/\/|```|~~~/;
const FIELD = /[^\s,;|"'`]+/g;
const ARROW = /=>|->|→/g;
const HEADING = /^\P{N}*$/u;
const WHOLE_NUMBER = /^[+-]?\d+(?:\.0+)?$/;
/** The score of a win with four stones. */
const HIGHEST_SCORE = 18;
const LONGEST_QUOTE = 40;

function quote(text: string): string {
  return `"${text.slice(0, LONGEST_QUOTE)}${text.length > LONGEST_QUOTE ? "…" : ""}"`;
}

function fieldsOf(line: string): string[] {
  const [bare] = line.replace(INVISIBLE, "").normalize("NFKC").split(COMMENT_OR_FENCE, 1);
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

function readCase([moves, ...rest]: readonly string[], line: number): Case {
  checkMoves(moves, line);
  const text = `${moves}\n`;
  if (rest.length === 0) return { text, line };
  const answer = Number(rest[0]);
  if (rest.length === 1 && WHOLE_NUMBER.test(rest[0]) && Math.abs(answer) <= HIGHEST_SCORE)
    return { text, line, answer: answer + 0 };
  throw new InputError({
    line,
    expected: `the columns with nothing between them, and then at most a score from -${HIGHEST_SCORE} to ${HIGHEST_SCORE}`,
    found: quote([moves, ...rest].join(" ")),
  });
}

/** One position a line, perhaps below headings. A blank text is the empty board. */
export function splitPositions(text: string): Case[] {
  checkInputSize(text.length);
  if (text.trim() === "") return [{ text: "", line: 1 }];
  const cases: Case[] = [];
  for (const [index, line] of text.split(LINE_BREAK).entries()) {
    const fields = fieldsOf(line);
    if (fields.length === 0 || (cases.length === 0 && HEADING.test(fields.join("")))) continue;
    cases.push(readCase(fields, index + 1));
  }
  if (cases.length > 0) return cases;
  throw new InputError({ line: 1, expected: "the columns played, such as 4453", found: "none" });
}

/** The columns played in a text's one position. */
export function readPosition(text: string): number[] {
  const [first, second] = splitPositions(text);
  if (second) throw new InputError({ line: second.line, expected: "one position", found: "a second" });
  return [...first.text.trim()].map(Number);
}
