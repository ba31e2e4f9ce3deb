import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { OK } from "../exit-status.ts";
import { Failure } from "../failure.ts";
import { reasonOf } from "../input/read-input.ts";
import { print, safe } from "../terminal/output.ts";
import type { Call } from "./command.ts";

const TEMPLATE = new URL("../template/", import.meta.url);
const PACKAGE_NAME = /^(?:@[a-z0-9][a-z0-9._-]*\/)?[a-z0-9][a-z0-9._-]*$/;

/** The files of the new package. npm would drop or obey some of them in the template, so they are made here. */
function filesFor(packageName: string): Record<string, string> {
  const manifest = {
    name: packageName,
    version: "0.1.0",
    description: "A puzzle for Grid.",
    keywords: ["grid-puzzle"],
    license: "MIT",
    type: "module",
    exports: { ".": { types: "./dist/index.d.ts", default: "./dist/index.js" } },
    files: ["dist"],
    engines: { node: "^20.19.0 || >=22.3.0" },
    scripts: { build: "tsc", test: "vitest run", prepack: "npm run build" },
    dependencies: { "@grid/puzzle": `^${VERSIONS.puzzle}` },
    // A peer, so that the puzzle runs on its user's engine and brings no second one.
    peerDependencies: { "@grid/search": `^${VERSIONS.search}` },
    devDependencies: {
      "@grid/search": `^${VERSIONS.search}`,
      "@grid/testkit": `^${VERSIONS.testkit}`,
      typescript: "~6.0.0",
      vitest: "~4.1.0",
    },
  };
  const compilerOptions = {
    target: "ES2022",
    module: "NodeNext",
    strict: true,
    declaration: true,
    rootDir: "src",
    outDir: "dist",
  };
  const copy = (file: string): string =>
    readFileSync(new URL(file, TEMPLATE), "utf8").replaceAll("my-puzzle", basename(packageName));
  return {
    "package.json": `${JSON.stringify(manifest, null, 2)}\n`,
    "tsconfig.json": `${JSON.stringify({ compilerOptions, include: ["src"], exclude: ["src/**/*.test.ts"] }, null, 2)}\n`,
    ".gitignore": "node_modules/\ndist/\n",
    "README.md": copy("README.md"),
    "example.txt": copy("example.txt"),
    "src/index.ts": copy("index.ts"),
    "src/index.test.ts": copy("index.test.ts"),
  };
}

export async function runNew({ operands: [name = ""] }: Call<unknown>): Promise<number> {
  const packageName = name.startsWith("@") ? name : basename(resolve(name));
  if (!PACKAGE_NAME.test(packageName) || packageName.length > 214) {
    throw new Failure(
      `expected a package name of lower-case letters, digits and hyphens, such as my-puzzle, found "${name}"`,
    );
  }
  const folder = name.startsWith("@") ? basename(name) : name;
  try {
    if (existsSync(folder) && readdirSync(folder).length > 0)
      throw new Failure(`${folder} exists already, and grid new overwrites nothing`);
    for (const [file, text] of Object.entries(filesFor(packageName))) {
      mkdirSync(dirname(join(folder, file)), { recursive: true });
      writeFileSync(join(folder, file), text, { flag: "wx" });
    }
  } catch (error) {
    throw error instanceof Failure ? error : new Failure(`cannot create ${folder}: ${reasonOf(error)}`);
  }
  print(
    safe(
      `Created ${folder}. From that folder, try:\n\n  grid solve src/index.ts example.txt --show\n  grid check src/index.ts`,
    ),
  );
  return OK;
}
