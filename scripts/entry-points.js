import { readdirSync, readFileSync } from "node:fs";
import { posix } from "node:path";

/** Every library, with the entry points that it promises: all of its `exports` that have types, but `./internal`. */
export const libraries = readdirSync("packages").map((directory) => {
  const folder = `packages/${directory}`;
  const { name, exports } = JSON.parse(readFileSync(`${folder}/package.json`, "utf8"));
  const entryPoints = Object.entries(exports)
    .filter(([subpath, { types }]) => types && subpath !== "./internal")
    .map(([subpath, { types }]) => ({ specifier: posix.join(name, subpath), types }));
  return { folder, entryPoints };
});
