import { type Case, checkInputSize, InputError, isInputError, splitSquares } from "@grid/puzzle";
import { FORMAT, isSquare, writeBoard } from "../format.ts";
import { isCell, isDecimal, valuesOf } from "./cells.ts";
import { findBoards } from "./find-boards.ts";
import { type Line, readLine, writeLine } from "./lines.ts";
import { spellPackedWords, unpackFalseSize } from "./packed-words.ts";

// The shared reader knows headings, counts and answers, but only squares of decimal numbers.
// So other notations are written again as those, each on the line where it stood.

export const LINE_BREAK = /\r\n|[\n\r\u0085\u2028\u2029]/;
/** Other notations keep every line in memory, at many times its size. */
const LONGEST_PASTE = 4_000_000;
/** Holds a rectangle's place. It states its size, so that no number above it is taken for that. */
const STAND_IN = "2 0 1 2 3";
/** The shared reader would skip `4x5` as a heading, though its x may be the blank. */
const BLANK_OR_TIMES = /(?<!\d)(\d{1,20}) ?x ?(?!\1\b)\d/i;
const HEXADECIMAL_TILE = /\b(?:0x)?\d*[a-f][\da-fx]*\b/i;

/** Whether a line is cells, not all of them decimal. Letters alone are the headings of columns. */
function needsSpelling({ rows }: Line): boolean {
  const cells = rows.flatMap((row) => row.cells);
  return cells.every(isCell) && cells.some(isDecimal) && !cells.every(isDecimal);
}

function splitOtherNotations(paste: readonly string[]): Case[] {
  const { boards, shapes, others } = findBoards(paste.map(readLine));
  const spelled = [...paste];
  const rectangles = new Map<number, string>();
  for (const { index } of shapes) spelled[index] = "";
  // In a damaged board, the fault to report is the damage and not the notation.
  for (const line of others.filter(needsSpelling))
    spelled[line.index] = writeLine(
      line,
      line.rows.map(({ cells }) => valuesOf(cells)),
    );
  for (const line of others) {
    const [word, ...rest] = line.rows.flatMap((row) => row.cells);
    const cells = rest.length === 0 ? unpackFalseSize(word) : undefined;
    if (cells) spelled[line.index] = writeLine(line, [valuesOf(cells)]);
  }
  for (const board of boards) {
    const [{ index, tail }] = board.lines;
    const answer = board.answer === undefined ? "" : `=> ${board.answer}`;
    for (const line of board.lines) spelled[line.index] = line.tail;
    spelled[index] = `[${isSquare(board) ? board.tiles.join(" ") : STAND_IN}] ${answer} ${tail}`;
    if (!isSquare(board)) rectangles.set(index + 1, writeBoard(board));
  }
  return splitSquares(spelled.join("\n"), FORMAT).map((one) => ({
    ...one,
    text: rectangles.get(one.line) ?? one.text,
  }));
}

/** What reads as plain squares is taken as those. */
function splitAnyNotation(text: string): Case[] {
  const paste = spellPackedWords(text);
  if (text.length <= LONGEST_PASTE && BLANK_OR_TIMES.test(paste))
    return splitOtherNotations(paste.split(LINE_BREAK));
  try {
    return splitSquares(paste, FORMAT);
  } catch (error) {
    if (!isInputError(error)) throw error;
    if (text.length <= LONGEST_PASTE) return splitOtherNotations(paste.split(LINE_BREAK));
    throw new InputError(
      `${error.reason} (past ${LONGEST_PASTE} characters, boards must be plain squares)`,
      error.line,
    );
  }
}

/** A refused tile is named in decimal, which may not be how it was typed. */
function explainRadix(error: InputError, text: string): InputError {
  const tile = Number(/^expected a tile .*found (\d+)$/.exec(error.reason)?.[1]);
  if (!(tile > 9) || error.line === undefined) return error;
  const line = readLine(text.split(LINE_BREAK, error.line)[error.line - 1] ?? "", 0);
  if (!line?.rows.some(({ cells }) => cells.some((cell) => HEXADECIMAL_TILE.test(cell)))) return error;
  return new InputError(`${error.reason} ("${tile.toString(16)}", read as hexadecimal)`, error.line);
}

/** Cuts a paste into its boards, each in the exact format. */
export function splitBoards(text: string): Case[] {
  checkInputSize(text.length);
  try {
    return splitAnyNotation(text);
  } catch (error) {
    throw isInputError(error) ? explainRadix(error, text) : error;
  }
}
