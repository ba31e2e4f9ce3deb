// Turns a file into a function, by way of jiti's compiler and the cache of its output.
import { readFileSync } from "node:fs";
import { runInThisContext } from "node:vm";
import { jitiAt } from "./jiti.ts";
import { loadCompiled, saveCompiled } from "./script-cache.ts";

export const TYPESCRIPT: RegExp = /\.[cm]?tsx?$/;
/** The names by which jiti's output refers to its surroundings. */
const PARAMETERS = "exports, require, module, __filename, __dirname, jitiImport, jitiESMResolve";
/** For a file with a syntax error, jiti's output is this and then the error as JSON. */
const REFUSAL = "exports.__JITI_ERROR__ = ";

export type Body = (...surroundings: unknown[]) => Promise<void> | undefined;

function functionText(path: string, isAsync: boolean): string {
  const source = readFileSync(path, "utf8");
  const script = { compiler: VERSIONS.cli, path, isAsync, source };
  let code = loadCompiled(script);
  if (code === undefined) {
    code = jitiAt(path).transform({ source, filename: path, ts: TYPESCRIPT.test(path), async: isAsync });
    if (code.startsWith(REFUSAL)) {
      const fault: Record<string, unknown> = JSON.parse(code.slice(REFUSAL.length));
      throw new Error(`${fault.code}: ${fault.message} \n ${path}:${fault.line}:${fault.column}`);
    }
    saveCompiled(script, code);
  }
  // The code starts on the first line, so that stack traces have the source's line numbers.
  return `(${isAsync ? "async " : ""}function (${PARAMETERS}) { ${code}\n})`;
}

export function compileToRequire(path: string): Body {
  return runInThisContext(functionText(path, false), { filename: path, displayErrors: false });
}

export function compileToImport(path: string): Body {
  const text = functionText(path, true);
  try {
    return runInThisContext(text, path);
  } catch {
    // It has syntax that only an ES module may have, such as a bare `import.meta`.
    const url = `data:text/javascript,${encodeURIComponent(`export default ${text}`)}`;
    return async (...surroundings) => (await import(url)).default(...surroundings);
  }
}
