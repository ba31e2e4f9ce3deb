import { readdirSync, readFileSync, writeFileSync } from "node:fs";

/** Every package that goes to the registry. `save` writes its manifest back. */
export const published = [...readdirSync("packages").map((name) => `packages/${name}`), "apps/cli"].map(
  (directory) => {
    const file = `${directory}/package.json`;
    const manifest = JSON.parse(readFileSync(file, "utf8"));
    return { directory, manifest, save: () => writeFileSync(file, `${JSON.stringify(manifest, null, 2)}\n`) };
  },
);
