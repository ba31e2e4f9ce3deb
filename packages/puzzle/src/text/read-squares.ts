import { InputError } from "../input-error.ts";
import type { Case } from "../puzzle.ts";
import { BoardFinder } from "./board-finder.ts";
import { CaseSequence, type Stated } from "./case-sequence.ts";
import { HEADING } from "./entries.ts";
import { counted } from "./printable.ts";
import { type Square, type SquareFormat, writeSquare } from "./square-format.ts";
import { tokenize } from "./tokenize.ts";

/** How natural a reading is: best if all its boards are written alike, and as the exact format has it. */
function naturalness({ cases, sized, inRows }: CaseSequence<unknown>, format: SquareFormat): number {
  if (sized > 0 && sized < cases.length) return 0;
  const isExact = sized > 0 === (format.sizeFirst === true) && inRows === cases.length;
  return isExact && cases.every(({ answer }) => answer === undefined) ? 2 : 1;
}

/** A lone number at the top is a size or a count of cases. It reads the text both ways. */
function readCases<Board>(
  text: string,
  format: SquareFormat,
  keep: (square: Square) => Board,
): Stated<Board>[] {
  const entries = tokenize(text, format.numbersPerCell);
  const finder = new BoardFinder(entries, format);
  const plain = new CaseSequence(entries, finder, 0, keep);
  let first = 0;
  while (entries.kind(first) === HEADING || entries.isEmptyRow(first)) first++;

  const isExactCase = !plain.miss && plain.cases.length === 1 && naturalness(plain, format) === 2;
  if (entries.isLoneNumber(first) && !isExactCase) {
    const [count] = entries.numbers(first);
    const after = new CaseSequence(entries, finder, first + 1, keep);
    // Text that starts in the exact format and then goes wrong is damaged, whatever else it could be made to mean.
    const isDamaged = format.sizeFirst && plain.miss && plain.inRows > 0 && after.sized === 0;
    if (!after.miss && after.cases.length === count && !isDamaged) {
      const lead = plain.miss ? 1 : naturalness(after, format) - naturalness(plain, format);
      if (lead > 0) return after.cases;
      if (lead === 0)
        throw new InputError(finder.ambiguous(first, "the size of a board", "the number of cases"));
    } else if (plain.miss && plain.cases.length === 0 && after.cases.length > 0 && !plain.miss.hasShape) {
      const isWrittenExactly = after.sized > 0 === (format.sizeFirst === true);
      const miscount = finder.miss(
        first,
        `${counted(count, "case")}, as this line says`,
        String(after.cases.length),
      );
      if (isWrittenExactly) throw new InputError(after.miss ?? miscount);
    }
  }
  if (plain.miss) throw new InputError(plain.miss);
  return plain.cases;
}

/** Cuts a paste into its boards, each rewritten in the exact format. It suits a puzzle's `split`. */
export function splitSquares(text: string, format: SquareFormat): Case[] {
  return readCases(text, format, (square) => writeSquare(square, format));
}

/**
 * Reads the one board of a paste. It suits a puzzle's `parse`.
 *
 * @example
 * ```ts
 * import { readSquare } from "@grid/puzzle";
 *
 * const { size, numbers } = readSquare("1 2\n3 0", { minSize: 2, maxSize: 5 });
 * console.log(size, numbers.join());
 * // → 2 1,2,3,0
 * ```
 */
export function readSquare(text: string, format: SquareFormat): Square {
  return onlyCase(readCases(text, format, (square) => square)).text;
}

export function onlyCase<One extends { readonly line: number }>(cases: readonly One[]): One {
  if (cases.length > 1)
    throw new InputError({ line: cases[1].line, expected: "one case", found: "a second" });
  return cases[0];
}
