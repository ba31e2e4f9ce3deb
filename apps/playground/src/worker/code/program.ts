import { inspect } from "node-inspect-extracted";
import { PlacedError } from "../fault.ts";
import { compile, type Import, type Linker } from "./compile.ts";
import { fileNameOf, splitFiles } from "./files.ts";
import { LIBRARIES, libraryWith } from "./libraries.ts";

/** The global through which modules made from text reach the worker's own. */
const BRIDGE = "__grid";

function addressOf(javaScript: string): string {
  return URL.createObjectURL(new Blob([javaScript], { type: "text/javascript" }));
}

/** The variable that an error misses, in the words of Chrome and Firefox, or of Safari. */
function missingNameOf(error: unknown): string | undefined {
  if (!(error instanceof ReferenceError)) return undefined;
  const [, name, nameInSafari] =
    /^(\S+) is not defined$|^Can't find variable: (\S+)$/.exec(error.message) ?? [];
  return name ?? nameInSafari;
}

/** The visitor's code, run as modules. A worker runs only one. */
export class Program {
  private readonly libraries: Record<string, object> = {};
  private readonly files = new Map<string, string>();
  private readonly addresses: string[] = [];
  private readonly reads: { readonly name: string; readonly line: number }[] = [];
  private lastThrow: { readonly line: number; readonly value: unknown } | undefined = undefined;

  /** Runs the last file, and returns its default export. */
  async run(code: string): Promise<unknown> {
    const onThrow = (line: number, value: unknown): unknown => {
      this.lastThrow = { line, value };
      return value;
    };
    Object.assign(globalThis, { [BRIDGE]: { libraries: this.libraries, onThrow } });
    const linker: Linker = {
      resolve: (wanted) => this.resolve(wanted),
      onRead: (name, line) => this.reads.push({ name, line }),
      onThrow: `${BRIDGE}.onThrow`,
    };
    for (const { name, text } of splitFiles(code)) {
      const address = addressOf(await compile(text, linker));
      this.addresses.push(address);
      this.files.set(name, address);
    }
    const module = (await import(/* @vite-ignore */ this.addresses.at(-1) as string)) as {
      default?: unknown;
    };
    return module.default;
  }

  /** The same error, with its line if the code has a part in it. */
  async place(error: unknown): Promise<unknown> {
    if (error instanceof PlacedError) return error;
    const line = this.lineOf(error);
    if (line === undefined) return error;
    const name = missingNameOf(error);
    if (name) return this.placeMissing(name, line);
    return new PlacedError("code", line, error instanceof Error ? String(error) : `threw ${inspect(error)}`);
  }

  /** For a name that follows `export default`, Chrome's stack gives an earlier line. */
  private async placeMissing(name: string, stackLine: number): Promise<PlacedError> {
    const line = this.reads.find((read) => read.name === name && read.line >= stackLine)?.line ?? stackLine;
    const library = await libraryWith(name);
    const advice = library ? `. Add: import { ${name} } from "${library}";` : "";
    return new PlacedError("code", line, `ReferenceError: ${name} is not defined${advice}`);
  }

  private lineOf(error: unknown): number | undefined {
    const frames = error instanceof Error ? [...(error.stack ?? "").matchAll(/(blob:\S+?):(\d+):\d+/g)] : [];
    const frame = frames.find(([, address]) => this.addresses.includes(address));
    if (frame) return Number(frame[2]);
    return Object.is(this.lastThrow?.value, error) ? this.lastThrow?.line : undefined;
  }

  private async resolve({ specifier, names, line }: Import): Promise<string> {
    const refuse = (reason: string): Error => new PlacedError("code", line, reason);
    if (/^(?:https?|data):/.test(specifier)) return specifier;
    if (specifier.startsWith("./")) {
      const address = this.files.get(fileNameOf(specifier));
      if (address) return address;
      throw refuse(`expected a line "// @filename: ${fileNameOf(specifier)}.ts" above this file, found none`);
    }
    const library = await LIBRARIES.get(specifier)?.();
    if (!library)
      throw refuse(
        `a browser has no "${specifier}". The code may import ${[...LIBRARIES.keys()].join(", ")}`,
      );
    const missing = names.find((name) => !(name in library));
    if (missing) throw refuse(`${specifier} has no export called ${missing}`);
    this.libraries[specifier] = library;
    const exports = Object.keys(library).map(
      (name, index) => `const e${index} = library.${name}; export { e${index} as ${name} };`,
    );
    return addressOf(`const library = ${BRIDGE}.libraries["${specifier}"]; ${exports.join(" ")}`);
  }
}
