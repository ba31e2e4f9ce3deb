/** A module within the visitor's code. Blank lines come first, so that its lines have the editor's numbers. */
export interface SourceFile {
  readonly name: string;
  readonly text: string;
}

/** `./lds.js` and `lds.ts` are the same file. */
export function fileNameOf(path: string): string {
  return path.replace(/^\.\//, "").replace(/\.m?[jt]s$/, "");
}

/** A line `// @filename: lds.ts` starts a file, as in TypeScript's own playground. */
export function splitFiles(code: string): SourceFile[] {
  let linesBefore = 0;
  return code.split(/^(?=\/\/ @filename: *\S)/m).map((part) => {
    const text = "\n".repeat(linesBefore) + part;
    linesBefore += part.split("\n").length - 1;
    return { name: fileNameOf(/^\/\/ @filename: *(\S+)/.exec(part)?.[1] ?? ""), text };
  });
}
