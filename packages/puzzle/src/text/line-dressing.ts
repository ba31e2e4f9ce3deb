const LINE_BREAK = /\r\n|[\n\r\u0085\u2028\u2029]/g;
export const PLAIN = /^[ \d]*$/;
const INVISIBLE = /[\p{Cf}\p{Variation_Selector}]/gu;
// Besides true spaces: Hangul fillers, the blank braille cell, and the end-of-file mark of DOS.
const SPACE = new RegExp(`[^\\S\\t]|[\\u3164\\uffa0\\u2800${String.fromCharCode(26)}]`, "g");
const FULL_WIDTH = /[\uff01-\uff5e]/g;
const QUOTE = /["'`“”‘’«»]/g;
export const FENCE = /^(?:`{3,}|~{3,})(?:[a-z][\w+#-]{0,15})?$/i;
const RULE = /^[\s\-=_*~+|:#/─━═—–]*$/;
const STRING_JOINT = /(["'`]) {0,8}\+ {0,8}\1/g;
const OPEN_JOINT = /^\s{0,80}\+(?= {0,8}["'`])|(?<=["'`]) {0,8}(?:\+ ?\\?|\\)(?=\s{0,80}(?:$|\/\/|#))/g;

export function* splitLines(text: string): Generator<string, void, undefined> {
  let start = 0;
  for (const match of text.matchAll(LINE_BREAK)) {
    yield text.slice(start, match.index);
    start = match.index + match[0].length;
  }
  yield text.slice(start);
}

/** Replaces odd spaces and full-width forms with plain ones, and drops invisible characters. */
export function normalize(text: string): string {
  return text
    .replace(INVISIBLE, "")
    .replace(SPACE, " ")
    .replace(FULL_WIDTH, (wide) => String.fromCharCode(wide.charCodeAt(0) - 0xfee0))
    .replaceAll("−", "-");
}

/** Drops quotes, and the signs by which a program joins its strings. */
export function unquote(text: string): string {
  return text.replace(STRING_JOINT, "").replace(OPEN_JOINT, "").replace(QUOTE, " ");
}

/** Whether a line is a code fence, a rule or empty. `bare` is the line without its comment marks and quotes. */
export function isBlank(line: string, bare: string): boolean {
  // A line of tabs alone may be a row of empty spreadsheet cells.
  return bare.trim() === "" ? !bare.includes("\t") : FENCE.test(line.trim()) || RULE.test(bare);
}
