// Runs a plug-in's own files as jiti compiles them, but from a cache and with no Proxy between them.
// Installed packages, CommonJS and JSON are left to jiti, which shares Node's table of loaded modules.
import { existsSync, readFileSync } from "node:fs";
import { createRequire, isBuiltin, Module } from "node:module";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { types } from "node:util";
import { runInThisContext } from "node:vm";
import { addFallbacks, type Exports, viewOf } from "./interop.ts";
import { jitiAt, jitiToRun } from "./jiti.ts";
import { LIBRARIES } from "./libraries.ts";
import { isInstalled } from "./names.ts";
import { resolveImport } from "./resolve-import.ts";
import { loadCompiled, saveCompiled } from "./script-cache.ts";

const TYPESCRIPT = /\.[cm]?tsx?$/;
const MODULE_SYNTAX = /^\s*(?:import|export)[\s{*"']/m;
/** The names by which jiti's output refers to its surroundings. */
const PARAMETERS = "exports, require, module, __filename, __dirname, jitiImport, jitiESMResolve";

type Body = (...surroundings: unknown[]) => Promise<void> | undefined;

const nodeRequire = createRequire(import.meta.url);
const started = new Map<string, Module>();

function isInModulePackage(path: string): boolean {
  const folder = dirname(path);
  const manifest = join(folder, "package.json");
  if (existsSync(manifest)) return /"type"\s*:\s*"module"/.test(readFileSync(manifest, "utf8"));
  return folder !== path && isInModulePackage(folder);
}

function needsCompiling(path: string): boolean {
  if (TYPESCRIPT.test(path)) return true;
  if (!/\.m?js$/.test(path) || isInstalled(path)) return false;
  return MODULE_SYNTAX.test(readFileSync(path, "utf8"));
}

/** Nothing for a file with a syntax error, or with syntax that only an ES module may have: jiti deals with both. */
function compile(path: string, isAsync: boolean): Body | undefined {
  const source = readFileSync(path, "utf8");
  const script = { compiler: VERSIONS.cli, path, isAsync, source };
  let code = loadCompiled(script);
  if (code === undefined) {
    code = jitiAt(path).transform({ source, filename: path, ts: TYPESCRIPT.test(path), async: isAsync });
    if (code.includes("__JITI_ERROR__")) return undefined;
    saveCompiled(script, code);
  }
  try {
    // The code starts on the first line, so that stack traces have the source's line numbers.
    return runInThisContext(`(${isAsync ? "async " : ""}function (${PARAMETERS}) { ${code}\n})`, path);
  } catch {
    return undefined;
  }
}

function forget(path: string): void {
  started.delete(path);
  delete nodeRequire.cache[path];
}

function run(body: Body, path: string): Promise<void> | undefined {
  const require = Object.assign((specifier: string) => requireFrom(path, specifier), createRequire(path), {
    resolve: (specifier: string, options?: object) => jitiToRun(path).resolve(specifier, options),
  });
  // jiti reuses only modules that count as loaded, and a cycle through it must not run this one again.
  const module = Object.assign(new Module(path), { filename: path, loaded: true, require });
  started.set(path, module);
  nodeRequire.cache[path] = module;
  const exports: Exports = module.exports;
  const importHere = (specifier: unknown): Promise<unknown> => importFrom(path, String(specifier));
  const resolveHere = (specifier: string): string =>
    isBuiltin(specifier)
      ? jitiAt(path).esmResolve(specifier)
      : pathToFileURL(resolveImport(specifier, path, true)).href;
  return body(exports, require, module, path, dirname(path), importHere, resolveHere);
}

function exportsOf(path: string): unknown {
  const { exports } = started.get(path) as Module;
  if (exports?.__esModule) return Object.isExtensible(exports) ? addFallbacks(exports) : exports;
  return exports?.default === undefined ? exports : viewOf(exports);
}

function isFile(specifier: string): boolean {
  return !isBuiltin(specifier) && !specifier.startsWith("data:");
}

function requireFrom(importer: string, specifier: string): unknown {
  if (Object.hasOwn(LIBRARIES, specifier)) return viewOf(LIBRARIES[specifier] as Exports);
  if (!isFile(specifier)) return nodeRequire(specifier);
  const path = resolveImport(specifier, importer, false);
  if (started.has(path)) return exportsOf(path);
  const body = !nodeRequire.cache[path] && needsCompiling(path) && compile(path, false);
  if (!body) return jitiToRun(path)(path);
  try {
    run(body, path);
  } catch (error) {
    forget(path);
    throw error;
  }
  return exportsOf(path);
}

async function importWithJiti(specifier: string, importer: string): Promise<unknown> {
  const exports = await jitiToRun(importer).import<Exports>(specifier);
  return types.isProxy(exports) && typeof exports === "object" ? viewOf(exports) : exports;
}

async function importFrom(importer: string, specifier: string): Promise<unknown> {
  if (Object.hasOwn(LIBRARIES, specifier)) return viewOf(LIBRARIES[specifier] as Exports);
  if (isBuiltin(specifier)) return nodeRequire(specifier);
  if (!isFile(specifier)) return importWithJiti(specifier, importer);
  return importFile(resolveImport(specifier, importer, true));
}

/** The exports of the file at a real path. */
export async function importFile(path: string): Promise<unknown> {
  if (started.has(path)) return exportsOf(path);
  if (nodeRequire.cache[path] || !needsCompiling(path)) return importWithJiti(path, path);
  if (path.endsWith(".mjs") || (path.endsWith(".js") && isInModulePackage(path))) {
    // Node fails where it needs Grid's libraries or an alias. Any other failure comes again below.
    const native: Exports | undefined = await import(pathToFileURL(path).href).catch(() => undefined);
    if (native) return "default" in native ? viewOf(native) : native;
    if (started.has(path)) return exportsOf(path);
  }
  const body = compile(path, true);
  if (!body) return importWithJiti(path, path);
  try {
    await run(body, path);
  } catch (error) {
    forget(path);
    throw error;
  }
  return exportsOf(path);
}
