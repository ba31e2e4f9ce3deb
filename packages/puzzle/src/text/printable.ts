const UNPRINTABLE = /[\p{Cc}\p{Cf}\p{Zl}\p{Zp}\p{Cs}]/gu;
const LONGEST_QUOTE = 40;

/** Escapes what could steer a terminal or hide in a message: control characters and invisible ones. */
export function printable(text: string): string {
  if (/^[ -~]*$/.test(text)) return text;
  return text.replace(UNPRINTABLE, (character) => `\\u{${character.codePointAt(0)?.toString(16)}}`);
}

/** A piece of input as a message shows it. */
export function quote(text: string): string {
  return `"${printable(text.slice(0, LONGEST_QUOTE))}${text.length > LONGEST_QUOTE ? "…" : ""}"`;
}

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}
