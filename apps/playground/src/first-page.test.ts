import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { choose, describeInChromium, headline, PLAYGROUND, press, shows, tab } from "./browser.fixture.ts";

const ASSETS = join(PLAYGROUND, "dist/assets");
const loaded = () =>
  readdirSync(ASSETS).filter(
    (name) => name.endsWith(".js") && tab.requests.some((url) => url.endsWith(name)),
  );

describeInChromium("the first page", () => {
  test("loads at most 150 KB of compressed script, its worker's included, from one origin", async () => {
    await shows("#caption").toBe("Start");
    await press("Solve");
    await headline().toContain("optimal");
    expect(tab.requests.filter((url) => !url.startsWith(tab.address))).toEqual([]);
    // The worker imports this chunk, so its requests are among those seen.
    expect(loaded()).toContainEqual(expect.stringMatching(/^perform-(?!own)/));
    const bytes = loaded().reduce((sum, name) => sum + gzipSync(readFileSync(join(ASSETS, name))).length, 0);
    expect(bytes).toBeLessThanOrEqual(150_000);
  });

  test("loads the editor when it is opened, and the TypeScript transform when code is run", async () => {
    const has = (chunk) => loaded().some((name) => name.startsWith(chunk));
    await shows("#caption").toBe("Start");
    expect([has("editor-"), has("perform-own-")]).toEqual([false, false]);
    await choose("Puzzle", "own");
    await shows("#editor").toContain("jugs");
    expect([has("editor-"), has("perform-own-")]).toEqual([true, false]);
    await press("Solve");
    await headline().toBe("6 · optimal");
    expect(has("perform-own-")).toBe(true);
  });

  test("says what to do if a module cannot be loaded", async () => {
    await tab.page.context().route(/\/(?:editor|perform-own)-/, (route) => route.abort());
    await choose("Puzzle", "own");
    await shows("#editor").toMatch(/^A module could not be loaded.*jugs/s);
    await press("Solve");
    await shows("#error").toMatch(/^A module could not be loaded.*reload/);
    tab.errors = tab.errors.filter((error) => !error.includes("net::ERR_FAILED"));
  });
});
