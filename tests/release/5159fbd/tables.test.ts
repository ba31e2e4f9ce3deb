import { cpSync, readdirSync, statSync, utimesSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { grid, HERE, newFolder } from "./processes.fixture.ts";

function storedCache() {
  const home = newFolder();
  cpSync(join(HERE, "stored/tables"), join(home, "grid"), { recursive: true });
  return home;
}

test("a plug-in gets back the table that it saved", async () => {
  const solve = (home) =>
    grid("solve squares.mjs", { input: "1000\n", env: { XDG_CACHE_HOME: home, TABLE_IS_CACHED: "1" } });
  const [stored, empty] = await Promise.all([solve(storedCache()), solve(newFolder())]);
  expect(stored).toMatchObject({ status: 0, stdout: "16\n" });
  expect(empty.status).toBe(4);
});

test("the pattern databases of sliding tiles are not built again", async () => {
  const [stored, empty] = [storedCache(), newFolder()];
  const tablesIn = (home) =>
    readdirSync(home, { recursive: true })
      .filter((name) => name.endsWith(".table"))
      .map((name) => join(home, name));
  const stamps = () => tablesIn(stored).map((path) => [path, statSync(path).mtimeMs]);
  for (const path of tablesIn(stored)) utimesSync(path, 1e9, 1e9);
  const before = stamps();

  for (const home of [stored, empty]) {
    const run = await grid("solve sliding-tiles --heuristic patterns", {
      input: "8 6 7\n2 5 4\n3 0 1\n",
      env: { XDG_CACHE_HOME: home },
    });
    expect(run).toMatchObject({ status: 0, stdout: "27\n" });
  }
  // A table that is built is saved, as the empty cache shows.
  expect(tablesIn(empty)).not.toEqual([]);
  expect(stamps()).toEqual(before);
});
