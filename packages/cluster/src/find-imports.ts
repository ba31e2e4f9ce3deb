import { createRequire } from "node:module";
import { fileURLToPath } from "node:url";
import { parse } from "acorn";
import { simple as walk } from "acorn-walk";
import type * as Esbuild from "esbuild";

/** In the order in which the command tries them. */
const EXTENSIONS = [".js", ".mjs", ".cjs", ".ts", ".tsx", ".mts", ".cts", ".json"];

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

/** The local files that a script imports. It is read alone, since linking would refuse some imports that the command's loader allows. */
export async function importsOf(script: string): Promise<string[]> {
  // esbuild finds its program beside its own file, so it must stay out of any bundle of this package.
  const { build } = createRequire(import.meta.url)("esbuild") as typeof Esbuild;
  const found: string[] = [];
  const listImports = ({ onResolve, onLoad, resolve }: Esbuild.PluginBuild): void => {
    onResolve({ filter: /^/ }, async ({ path, kind, resolveDir, pluginData: isOwnQuestion }) => {
      if (kind === "entry-point" || isOwnQuestion) return undefined;
      const wanted = path.startsWith("file:") ? fileURLToPath(path) : path;
      const target = await resolve(wanted, { kind, resolveDir, pluginData: true });
      if (target.path && !target.external) found.push(target.path);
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
    entryPoints: [script],
    bundle: true,
    write: false,
    platform: "node",
    format: "esm",
    target: "es2022",
    packages: "external",
    resolveExtensions: EXTENSIONS,
    // A tsconfig.json nearby must not decide which imports count.
    tsconfigRaw: { compilerOptions: { verbatimModuleSyntax: true } },
    logLevel: "silent",
    plugins: [{ name: "list-imports", setup: listImports }],
  });
  return [...found, ...requiredByHand(script, outputFiles[0].text)];
}
