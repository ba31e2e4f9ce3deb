import { mkdirSync, readFileSync, realpathSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { grid, HERE, newFolder } from "./processes.fixture.ts";

const ENTRY = readFileSync(join(HERE, "stored/compiled-plug-in.json"), "utf8").trimEnd();
const SOURCE = readFileSync(join(HERE, "files/stride.ts"), "utf8");

/** Format 1 names an entry after the FNV-1a hash of its plug-in's path. */
function entryName(path) {
  const units = `true ${path}`.split("").map((unit) => unit.charCodeAt(0));
  const hash = units.reduce((sum, unit) => Math.imul(sum ^ unit, 0x01000193), 0x811c9dc5);
  return `${(hash >>> 0).toString(16)}.json`;
}

function solveBeside(entry, source) {
  const home = realpathSync(newFolder());
  const [path, cache] = [join(home, "stride.ts"), join(home, "grid/plug-ins")];
  writeFileSync(path, source);
  mkdirSync(cache, { recursive: true });
  // The sample has PATH where the release wrote the plug-in's path.
  writeFileSync(
    join(cache, entryName(path)),
    entry.replace('"PATH"', () => JSON.stringify(path)),
  );
  return grid("solve stride.ts", { cwd: home, input: "12\n", env: { XDG_CACHE_HOME: home } });
}

// An entry serves one version of the command, so a later one may compile the file again.
test.concurrent.each([
  ["runs beside its entry", ENTRY, SOURCE, "6\n"],
  ["runs as edited", ENTRY, SOURCE.replace("= 2;", "= 3;"), "4\n"],
  ["runs beside a damaged entry", ENTRY.replace("STRIDE = 2;", "STRIDE = 4;"), SOURCE, "6\n"],
])("a plug-in that was compiled before %s", async (_, entry, source, stdout) => {
  expect(await solveBeside(entry, source)).toMatchObject({ status: 0, stdout });
});
