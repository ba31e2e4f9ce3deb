import { execFile } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { promisify } from "node:util";
import { expect, test } from "vitest";
import { ROOT } from "../../../tests/programs.fixture.ts";
import { BASE, describeInChromium, headline, press, servePage, shows, tab } from "./browser.fixture.ts";

const SITE = join(ROOT, "docs/.vitepress");

async function serve() {
  const PATH = join(ROOT, "node_modules/.bin") + delimiter + process.env.PATH;
  const env = { ...process.env, PATH, GRID_SITE_BASE: BASE, NODE_ENV: undefined };
  await promisify(execFile)(process.execPath, ["scripts/build-site.js"], { cwd: ROOT, env });
  return servePage(SITE);
}

const follow = (name) => tab.page.getByRole("link", { name, exact: true }).first().click();

describeInChromium(
  "the site",
  () => {
    test("and the playground link to each other", async () => {
      await follow("Playground");
      await shows("#caption").toBe("Start");
      await follow("Manual");
      await shows("h1").toContain("Exact search for TypeScript");
    });

    test.each([
      ["writing-a-puzzle.html", "a-key", "690\n"],
      ["api/@grid/search/", "solve", "3 + 3\n"],
    ])(
      "opens an example of %s in the playground, where it waits for Solve",
      async (page, heading, output) => {
        await tab.page.goto(tab.address + page);
        await tab.page.locator(`#${heading} ~ p > a`, { hasText: "Open in the playground" }).first().click();
        await shows(".cm-content").toContain("@grid/search");
        await headline().toBe("Ready");
        await press("Solve");
        await shows("#output").toBe(output);
      },
    );

    test("opens an example's file in the playground", async () => {
      await tab.page.goto(`${tab.address}playground.html`);
      await follow("docs/examples/knapsack.ts");
      await press("Solve");
      await headline().toBe("220 · optimal");
    });

    test.each(["solveOrThrow", "bestMove", "readGrid", "BitSet"])("finds %s by search", async (name) => {
      await tab.page.getByRole("button", { name: "Search" }).click();
      await tab.page.getByRole("searchbox").fill(name);
      await tab.page.locator(`a.result[href*="/api/"][href$="#${name.toLowerCase()}"]`).first().click();
      await shows(`#${name.toLowerCase()}`).toContain(name);
    });

    test("names every parameter on its API pages", () => {
      const folder = join(SITE, "dist/api");
      const pages = readdirSync(folder, { recursive: true }).filter((path) => path.endsWith(".html"));
      const isUnnamed = (path) =>
        /__namedParameters|<td><code>input\??</.test(readFileSync(join(folder, path), "utf8"));
      expect(pages.length).toBeGreaterThan(10);
      expect(pages.filter(isUnnamed)).toEqual([]);
    });
  },
  { serve },
);
