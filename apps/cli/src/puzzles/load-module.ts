// Runs a plug-in's files. Node is asked first for CommonJS, installed packages and what it knows to be an ES module.
// The rest, and whatever Node fails on, is compiled. jiti runs no script, since its exports are not live.
import { existsSync, readFileSync } from "node:fs";
import { createRequire, isBuiltin, Module } from "node:module";
import { dirname, extname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { type Body, compileToImport, compileToRequire, TYPESCRIPT } from "./compile.ts";
import { addFallbacks, copyOf, type Exports, standInFor, viewOf } from "./interop.ts";
import { jitiAt, jitiWithPaths } from "./jiti.ts";
import { LIBRARIES } from "./libraries.ts";
import { isInstalled } from "./names.ts";
import { resolveImport } from "./resolve-import.ts";

const SCRIPT_EXTENSION = /^(?:\.[cm]?[jt]sx?)?$/;
const MODULE_SYNTAX = /^\s*(?:import|export)[\s{*"']/m;

const nodeRequire = createRequire(import.meta.url);
const started = new Map<string, Module>();
/** The ES modules that Node has run. One that is then required must not be compiled into a second copy. */
const imported = new Map<string, Exports>();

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

function isKnownModule(path: string): boolean {
  return path.endsWith(".mjs") || (path.endsWith(".js") && isInModulePackage(path));
}

function forget(path: string): void {
  started.delete(path);
  delete nodeRequire.cache[path];
}

function run(body: Body, path: string): Promise<void> | undefined {
  const require = Object.assign((specifier: string) => requireFrom(path, specifier), createRequire(path), {
    resolve: (specifier: string, options?: object) => jitiWithPaths(path).resolve(specifier, options),
  });
  // A cycle through a file that Node requires must find this module, and not run it again.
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

function requireFrom(importer: string, specifier: string): unknown {
  if (Object.hasOwn(LIBRARIES, specifier)) return copyOf(LIBRARIES[specifier]);
  if (isBuiltin(specifier) || specifier.startsWith("data:")) return nodeRequire(specifier);
  const path = resolveImport(specifier, importer, false);
  if (started.has(path)) return exportsOf(path);
  if (imported.has(path)) return imported.get(path);
  if (!SCRIPT_EXTENSION.test(extname(path))) return jitiAt(path)(path);
  if (nodeRequire.cache[path] || !needsCompiling(path)) {
    try {
      return standInFor(nodeRequire(path));
    } catch {
      // Node fails where it needs Grid's libraries, an alias or TypeScript. Any other failure comes again below.
    }
  }
  try {
    run(compileToRequire(path), path);
  } catch (error) {
    forget(path);
    throw error;
  }
  return exportsOf(path);
}

async function importFrom(importer: string, specifier: string): Promise<unknown> {
  if (Object.hasOwn(LIBRARIES, specifier)) return copyOf(LIBRARIES[specifier]);
  if (isBuiltin(specifier)) return nodeRequire(specifier);
  if (specifier.startsWith("data:")) return viewOf(await import(specifier));
  return importFile(resolveImport(specifier, importer, true));
}

/** The exports of the file at a real path. */
export async function importFile(path: string): Promise<unknown> {
  if (started.has(path)) return exportsOf(path);
  if (imported.has(path)) return imported.get(path);
  if (!SCRIPT_EXTENSION.test(extname(path))) return jitiAt(path).import(path);
  const required = nodeRequire.cache[path];
  if (required?.loaded)
    return required.exports && typeof required.exports === "object"
      ? viewOf(required.exports)
      : standInFor(required.exports);
  if (isKnownModule(path) || !needsCompiling(path)) {
    // As with `require`, a failure that compiling does not mend comes again below.
    const native: Exports | undefined = await import(pathToFileURL(path).href).catch(() => undefined);
    if (native) {
      const view = viewOf(native);
      if (!nodeRequire.cache[path]) imported.set(path, view);
      return view;
    }
    if (started.has(path)) return exportsOf(path);
  }
  try {
    await run(compileToImport(path), path);
  } catch (error) {
    forget(path);
    throw error;
  }
  return exportsOf(path);
}
