import { MOST_CELLS } from "../format.ts";
import { isDecimal, readTiles, valuesOf } from "./cells.ts";
import { readLine, writeLine } from "./lines.ts";

const LONG_LINE = /[^\n\r\u0085\u2028\u2029]{8,}/g;
/** Spares the lines of plain numbers a closer look. */
const MAY_HOLD_WORD = /[\da-fx_.]{3}/i;
const WORD = /^[\da-fx_.]{8,18}$/i;
/** A word with more repeats than this is no board with a slip in it, but something else, such as a date. */
const MOST_REPEATS = 2;

function unpack(word: string): string[] | undefined {
  // As a number, a board that starts with the blank loses its first digit.
  const digits = /^0x([\da-f]{15,})(?:u?l{0,2}|n)$/i.exec(word)?.[1].padStart(16, "0") ?? word;
  return WORD.test(digits) && digits.length - new Set(digits).size <= MOST_REPEATS ? [...digits] : undefined;
}

/** The cells of a word such as `12x3`, which looks like a size but is that of no board. */
export function unpackFalseSize(word: string): string[] | undefined {
  const [, height, width] = (/^(\d+)x(\d+)$/i.exec(word) ?? []).map(Number);
  if (height === undefined || (height > 1 && width > 1 && height * width <= MOST_CELLS)) return undefined;
  return word.length > 3 && word.length - new Set(word).size <= MOST_REPEATS ? [...word] : undefined;
}

/**
 * Spells out a board that has one character for each tile: `0x123456789abcdef0`, `12345678x` or `123 456 780`.
 * One with a slip in it is spelled out too, so that it is refused, and not taken for a heading or an answer.
 */
function spellPackedWord(text: string): string {
  const line = MAY_HOLD_WORD.test(text) ? readLine(text, 0) : undefined;
  if (!line) return text;
  const cells = line.rows.flatMap((row) => row.cells);
  const words = cells.every(({ length }) => length === cells.length) ? [cells.join("")] : cells;
  const at = words.findIndex(unpack);
  const [before, after] = [words.slice(0, at), words.slice(at + 1)];
  if (at < 0 || before.length > 1 || after.length > 1 || ![...before, ...after].every(isDecimal)) return text;
  const digits = unpack(words[at]) ?? [];
  const isLabelledNumber = line.lead !== "" && isDecimal(words[at]) && !readTiles(digits);
  if (isLabelledNumber || !/\d/.test(words[at])) return text;
  // A second board, such as a goal, is no answer. Spelled out, it has the line refused as too long.
  if (after[0]?.length === words[at].length) return writeLine(line, [valuesOf([...digits, ...after[0]])]);
  const tail = after.length > 0 ? `=> ${after[0]} ${line.tail}` : line.tail;
  return writeLine({ ...line, tail }, [valuesOf(digits)]);
}

export function spellPackedWords(paste: string): string {
  return paste.replace(LONG_LINE, spellPackedWord);
}
