import { parser } from "@lezer/javascript";
import { transform } from "sucrase";
import { PlacedError } from "../fault.ts";

/** Where the editor's parser can go no further. It follows every reading at once, and so never backtracks. */
function deadEndOf(typeScript: string): number | undefined {
  try {
    parser.configure({ dialect: "ts", strict: true }).parse(typeScript);
    return undefined;
  } catch (error) {
    const position = /^No parse at (\d+)/.exec((error as Error).message)?.[1];
    return position === undefined ? undefined : Number(position);
  }
}

const CLOSED = /^(["'])(?:\\.|[^\\])*\1$|^`.*`$/s;
const STRAY = /^(["'])(?:\\.|(?!\1)[^\\\n])*(?:\n|$)/;

/** Where the first string that is never closed starts. Sucrase reads on to the next quote, and blames what follows. */
function openQuoteOf(typeScript: string): number | undefined {
  const cursor = parser.configure({ dialect: "ts" }).parse(typeScript).cursor();
  while (cursor.next()) {
    const { name, type, from, to } = cursor;
    const isString = name === "String" || name === "TemplateString";
    if (isString && !CLOSED.test(typeScript.slice(from, to))) return from;
    // Where no string may stand, the parser makes an error of the quote.
    if (type.isError && STRAY.test(typeScript.slice(from))) return from;
  }
  return undefined;
}

/**
 * Keeps each line where it is. After an error within `f<A, B>(…)` or an arrow function, Sucrase backtracks and blames
 * its start, so a later dead end is the better guess.
 */
export function stripTypes(typeScript: string): string {
  try {
    return transform(typeScript, { transforms: ["typescript"], disableESTransforms: true }).code;
  } catch (error) {
    const { loc } = error as { loc?: { line: number } };
    const position = deadEndOf(typeScript);
    const lineAt = (at: number): number => typeScript.trimEnd().slice(0, at).split("\n").length;
    const quote = openQuoteOf(typeScript);
    if (quote !== undefined && lineAt(quote) <= lineAt(position ?? quote)) {
      const reason = `SyntaxError: Unclosed quote. A string starts with ${typeScript[quote]} and has none to end it.`;
      throw new PlacedError("code", lineAt(quote), reason);
    }
    if (!loc || position === undefined) throw error;
    const line = lineAt(position);
    if (line <= loc.line) throw error;
    const token = /[\w$]+|\S/u.exec(typeScript.slice(position))?.[0];
    const found = token === undefined ? "end of the code" : `"${token}"`;
    throw new PlacedError(
      "code",
      line,
      `SyntaxError: Unexpected ${found}. Is a comma or a bracket missing before it?`,
    );
  }
}
