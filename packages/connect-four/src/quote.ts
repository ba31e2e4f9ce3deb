const LONGEST_QUOTE = 40;

export function quote(text: string): string {
  return `"${text.slice(0, LONGEST_QUOTE)}${text.length > LONGEST_QUOTE ? "…" : ""}"`;
}
