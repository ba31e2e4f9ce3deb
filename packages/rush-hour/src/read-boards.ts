import {
  type Case,
  checkInputSize,
  InputError,
  isInputError,
  type LetterFormat,
  readLetters,
  splitLetters,
} from "@grid/puzzle";
import { withDots } from "./empty-cells.ts";
import { FORMAT } from "./format.ts";
import { substituteOf } from "./red-car.ts";

const GAP = `(?:[,;|"'\\u200b]|[^\\S\\r\\n\\u2028\\u2029])`;
/** A line of Fogleman's database: the fewest moves, the board, and how many positions it can reach. */
const DATABASE_LINE = new RegExp(
  `^(?:${GAP}|[#>/]){0,80}(\\d{1,3})(?:\\.0+)?${GAP}+([A-Za-z.]{36})${GAP}+\\d[\\d,.]{0,15}${GAP}{0,80}(?=$|#|//)`,
  "gm",
);

/** Among such lines, one with words for its board must not pass for a heading. */
const WORDS_BETWEEN_NUMBERS = /^"?\d{1,3}"?[,;\t].*[,;\t]"?\d+"?$/;

/** Spells each line of the database as a board and its stated answer. */
function withStatedMoves(text: string): string {
  const spelled = text.replace(DATABASE_LINE, "$2 => $1 ");
  if (spelled === text) return text;
  const damaged = spelled.split(/\r\n?|\n/).findIndex((line) => WORDS_BETWEEN_NUMBERS.test(line));
  if (damaged < 0) return spelled;
  const expected = "a board of 36 letters and dots between the two numbers";
  throw new InputError({ line: damaged + 1, expected, found: "other text" });
}

/** `------` is also a rule and `000000` a number, so they are empty cells only in text that reads in no other way. */
function readWith<Result>(read: (text: string, format: LetterFormat) => Result, text: string): Result {
  checkInputSize(text.length);
  try {
    return read(withStatedMoves(text), FORMAT);
  } catch (error) {
    if (!isInputError(error)) throw error;
    return read(withStatedMoves(withDots(text)), FORMAT);
  }
}

/** The 36 cells of a text's one board. */
export function readBoard(text: string): string {
  return readWith(readLetters, text);
}

/**
 * A cluster finds a stored proof by its case's text, and may hold one that took `A` for the red car of any board.
 * So a board with another red car ends in an empty line, which makes it a job of its own.
 */
export function splitBoards(text: string): Case[] {
  return readWith(splitLetters, text).map((one) =>
    substituteOf(one.text) ? { ...one, text: `${one.text}\n` } : one,
  );
}
