import { InputError } from "../input-error.ts";
import { quote } from "./printable.ts";

/** A number in decimal notation. One too large to hold exactly is refused. */
export function exactNumber(text: string, line: number | undefined): number {
  const value = /^[+-]?(?:\d+(?:\.\d+)?|\.\d+)$/.test(text) ? Number(text) : Number.NaN;
  if (Math.abs(value) <= Number.MAX_SAFE_INTEGER) return value + 0;
  const expected = Number.isNaN(value) ? "a number" : "a number small enough to hold exactly";
  throw new InputError({ line, expected, found: text === "" ? "an empty cell" : quote(text) });
}
