import { readFileSync } from "node:fs";
import { createRequire, isBuiltin } from "node:module";
import { dirname, isAbsolute, sep } from "node:path";
import { fileURLToPath } from "node:url";
import { parse } from "acorn";
import { simple as walk } from "acorn-walk";
import type * as Esbuild from "esbuild";
import { importStatementsIn } from "./import-statements.ts";

/** In the order in which the command tries them. */
const EXTENSIONS = [".js", ".mjs", ".cjs", ".ts", ".tsx", ".mts", ".cts", ".json"];
/** The command supplies these itself, whatever a tsconfig.json says. */
const GIVEN_LIBRARY = /^@grid\/(?:puzzle|search)(?:\/|$)/;

/** esbuild does not follow a `require` that a module makes itself. It can have any name, so any call may be one. */
function requiredByHand(script: string, javaScript: string): string[] {
  if (!javaScript.includes("createRequire")) return [];
  const found: string[] = [];
  walk(parse(javaScript, { ecmaVersion: "latest", sourceType: "module" }), {
    CallExpression({ arguments: [first, ...others] }) {
      const wanted = first?.type === "Literal" && others.length === 0 ? String(first.value) : "";
      if (!wanted.startsWith("./") && !wanted.startsWith("../")) return;
      try {
        found.push(createRequire(script).resolve(wanted));
      } catch {
        // It names no file, so it is no part of the source.
      }
    },
  });
  return found;
}

/** esbuild finds its program beside its own file, so it must stay out of any bundle of this package. */
function build(options: Esbuild.BuildOptions): Promise<Esbuild.BuildResult<{ write: false }>> {
  return (createRequire(import.meta.url)("esbuild") as typeof Esbuild).build({
    bundle: true,
    platform: "node",
    format: "esm",
    target: "es2022",
    packages: "external",
    resolveExtensions: EXTENSIONS,
    logLevel: "silent",
    ...options,
    write: false,
  });
}

/** The local file that the `paths` of the nearest tsconfig.json give for a name, if any. */
async function findAlias(name: string, resolveDir: string): Promise<string | undefined> {
  if (name.startsWith(".") || isAbsolute(name) || isBuiltin(name) || GIVEN_LIBRARY.test(name))
    return undefined;
  let found = "";
  const ask = ({ onStart, resolve }: Esbuild.PluginBuild): void =>
    onStart(async () => {
      const target = await resolve(name, { kind: "import-statement", resolveDir });
      if (!target.external) found = target.path;
    });
  await build({ stdin: { contents: "" }, plugins: [{ name: "find-alias", setup: ask }] });
  return found === "" || found.split(sep).includes("node_modules") ? undefined : found;
}

export interface Imports {
  readonly files: readonly string[];
  /** Those of the files that a tsconfig.json leads to, by the name that is imported. */
  readonly aliases: ReadonlyMap<string, string>;
}

/** The script, or one statement of it, is read alone, since linking would refuse some imports that the command's loader allows. */
async function readImports(script: string, statement?: string): Promise<Imports> {
  const aliases = new Map<string, string>();
  const found: string[] = [];
  const listImports = ({ onResolve, onLoad, resolve }: Esbuild.PluginBuild): void => {
    onResolve({ filter: /^/ }, async ({ path, kind, resolveDir, pluginData: isOwnQuestion }) => {
      if (kind === "entry-point" || isOwnQuestion) return undefined;
      const wanted = path.startsWith("file:") ? fileURLToPath(path) : path;
      const target = await resolve(wanted, { kind, resolveDir, pluginData: true });
      const alias = await findAlias(wanted, resolveDir);
      if (alias !== undefined && alias !== target.path) aliases.set(wanted, alias);
      else if (target.namespace === "file" && !target.external) found.push(target.path);
      return { external: true };
    });
    // An import with a pattern, such as `./levels/${name}.js`, comes here with each file that it could mean.
    onLoad({ filter: /^/ }, ({ path }) => {
      if (path === script) return undefined;
      found.push(path);
      return { contents: "", loader: "empty" };
    });
  };
  const { outputFiles } = await build({
    ...(statement === undefined
      ? { entryPoints: [script] }
      : { stdin: { contents: statement, loader: "ts", resolveDir: dirname(script) } }),
    // A tsconfig.json nearby must not decide which imports count.
    tsconfigRaw: { compilerOptions: { verbatimModuleSyntax: true } },
    plugins: [{ name: "list-imports", setup: listImports }],
  });
  return { files: [...found, ...aliases.values(), ...requiredByHand(script, outputFiles[0].text)], aliases };
}

/** Nothing if esbuild or acorn refuses the text. Any other failure, such as a missing esbuild, is thrown. */
function unlessRefused(error: Error): undefined {
  if (!("errors" in error || error instanceof SyntaxError)) throw error;
}

/**
 * The local files that a script imports. esbuild refuses some scripts that run, such as sloppy CommonJS, and a plug-in
 * may name a broken one that it never loads. Such a script's imports are read one by one.
 */
export async function importsOf(script: string): Promise<Imports> {
  const whole = await readImports(script).catch(unlessRefused);
  if (whole) return whole;
  const statements = importStatementsIn(readFileSync(script, "utf8"));
  const parts = await Promise.all(statements.map((each) => readImports(script, each).catch(unlessRefused)));
  return {
    files: parts.flatMap((part) => part?.files ?? []),
    aliases: new Map(parts.flatMap((part) => [...(part?.aliases ?? [])])),
  };
}
