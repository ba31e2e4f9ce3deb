/**
 * The fragment of a link that opens `code` in the editor, where it waits for a button. `input` is a case for code
 * that exports a plug-in. The site's build imports this file, so it imports nothing.
 */
export function linkToCode(code: string, input = ""): string {
  return `#${new URLSearchParams({ v: "2", puzzle: "own", code, ...(input ? { input } : {}) })}`;
}
