import { type Expression, type Identifier, type Literal, type Node, type Program, parse } from "acorn";
import { simple as walk } from "acorn-walk";
import { PlacedError } from "../fault.ts";
import { stripTypes } from "./strip-types.ts";

/** A module that compiled code asks for, with the exports that it names. */
export interface Import {
  readonly specifier: string;
  readonly names: readonly string[];
  readonly line: number;
}

/** What compiled code is joined to. */
export interface Linker {
  /** The address of a module. */
  resolve(wanted: Import): Promise<string>;
  /** Hears of each line that reads a variable. */
  onRead(name: string, line: number): void;
  /** An expression for a function that takes a line and a thrown value, and returns the value. */
  readonly onThrow: string;
}

interface Edit {
  readonly start: number;
  readonly end: number;
  readonly text: string | Promise<string>;
}

const lineOf = ({ loc }: Node): number => loc?.start.line ?? 1;
const nameOf = (node: Identifier | Literal): string => ("name" in node ? node.name : String(node.value));

/** Sucrase passes some syntax errors. Acorn gives those a line, as no browser must. */
function read(typeScript: string): { javaScript: string; program: Program } {
  try {
    const code = stripTypes(typeScript);
    const program = parse(code, { ecmaVersion: "latest", sourceType: "module", locations: true });
    return { javaScript: code, program };
  } catch (error) {
    const { message, loc } = error as SyntaxError & { loc?: { line: number } };
    if (!loc) throw error;
    throw new PlacedError("code", loc.line, `SyntaxError: ${message.replace(/ \(\d+:\d+\)$/, "")}`);
  }
}

function editsOf(program: Program, linker: Linker): Edit[] {
  const edits: Edit[] = [];
  const link = (source: Expression | null | undefined, names: readonly string[] = []): void => {
    if (source?.type !== "Literal") return;
    const address = linker.resolve({ specifier: String(source.value), names, line: lineOf(source) });
    edits.push({ start: source.start, end: source.end, text: address.then(JSON.stringify) });
  };
  walk(program, {
    ImportDeclaration: ({ source, specifiers }) =>
      link(
        source,
        specifiers.flatMap((one) => {
          if (one.type === "ImportNamespaceSpecifier") return [];
          return one.type === "ImportSpecifier" ? nameOf(one.imported) : "default";
        }),
      ),
    ExportNamedDeclaration: ({ source, specifiers }) =>
      link(
        source,
        specifiers.map(({ local }) => nameOf(local)),
      ),
    ExportAllDeclaration: ({ source }) => link(source),
    ImportExpression: ({ source }) => link(source),
    Identifier: (node) => linker.onRead(node.name, lineOf(node)),
    // Only an `Error` has a stack, and any value can be thrown.
    ThrowStatement({ argument }) {
      const { start, end } = argument;
      edits.push({ start, end: start, text: ` ${linker.onThrow}(${lineOf(argument)}, (` });
      edits.push({ start: end, end, text: "))" });
    },
  });
  return edits.sort((one, other) => one.start - other.start);
}

/** Turns TypeScript into a module that a browser can load, line for line. */
export async function compile(typeScript: string, linker: Linker): Promise<string> {
  const { javaScript, program } = read(typeScript);
  const edits = editsOf(program, linker);
  const texts = await Promise.all(edits.map(({ text }) => text));
  const parts = edits.map(
    ({ start }, index) => javaScript.slice(edits[index - 1]?.end, start) + texts[index],
  );
  return parts.join("") + javaScript.slice(edits.at(-1)?.end);
}
