import { InputError } from "../input-error.ts";
import { exactNumber } from "./exact-number.ts";
import { type Line, linesOf } from "./grid-layout.ts";
import { FENCE } from "./line-dressing.ts";
import { counted, quote } from "./printable.ts";

/** What lines of prose hold. */
export interface ProseFormat {
  /** How many numbers each line must have. Default: any. */
  readonly count?: number;
  /** `false`: no hyphen is a minus. `true`: one after a letter is too, as in `Y-3`. Default: `Y-3` is refused. */
  readonly signed?: boolean;
}

/** A hyphen after a digit or a closing bracket joins a range, and a point after a word or a point starts no fraction. */
const NUMBER = /(?:(?<![\d)\]-])-|(?<=\d-)-)?(?:\d+(?:\.\d+)*|(?<![\p{L}\d.)\]])\.\d+)/gu;
const OTHER_NOTATION =
  /\b\d+(?:\.\d+)?e[+-]?\d+\b|\b0x[\da-f]+|\d[,'’_]0\d\d(?!\d)|\d['’_]\d{3}|[^\P{N}0-9]/iu;
const THOUSANDS = /\p{Sc}\d{1,3},\d{3}|(?<![\d,])\d{1,3}(?:,\d{3})+(?= \p{L})/u;
const HYPHENATED = /\p{L}-\d+/u;

function numbersOfLine({ line, text }: Line, { count, signed }: ProseFormat): number[] {
  const plain = text.replace(/[‐-–]/g, "-");
  const odd = OTHER_NOTATION.exec(plain);
  if (odd) throw new InputError({ line, expected: "a number in plain digits", found: quote(odd[0]) });
  const grouped = count === undefined && THOUSANDS.exec(plain);
  if (grouped)
    throw new InputError(
      `${quote(grouped[0])} could be one number or more: set the reader's count option`,
      line,
    );
  const joined = signed === undefined && HYPHENATED.exec(plain);
  if (joined)
    throw new InputError(
      `${quote(joined[0])} could have a hyphen or a minus: set the reader's signed option`,
      line,
    );

  const numbers = (plain.match(NUMBER) ?? []).map((number) =>
    exactNumber(signed === false ? number.replace("-", "") : number, line),
  );
  if (count === undefined || numbers.length === count) return numbers;
  throw new InputError({
    line,
    expected: counted(count, "number"),
    found: `${numbers.length} in ${quote(text.trim())}`,
  });
}

/**
 * The numbers in each line of prose. Blank lines are skipped; a line of words alone has an empty list.
 * @example
 * ```ts
 * import { readProse } from "@grid/puzzle";
 *
 * console.log(readProse("x=-2, y=15..18\n2-4").join(" and "));
 * // → -2,15,18 and 2,4
 * ```
 */
export function readProse(text: string, format: ProseFormat = {}): number[][] {
  return linesOf(text)
    .filter((line) => line.text.trim() !== "" && !FENCE.test(line.text.trim()))
    .map((line) => numbersOfLine(line, format));
}
