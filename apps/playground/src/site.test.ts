import { execFile } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { promisify } from "node:util";
import { expect, test } from "vitest";
import { ROOT } from "../../../tests/programs.fixture.ts";
import { BASE, describeInChromium, headline, press, servePage, shows, tab } from "./browser.fixture.ts";
import { readLink } from "./links/link.ts";

const SITE = join(ROOT, "docs/.vitepress");
const API = join(SITE, "dist/api");

async function serve() {
  const PATH = join(ROOT, "node_modules/.bin") + delimiter + process.env.PATH;
  const env = { ...process.env, PATH, GRID_SITE_BASE: BASE, NODE_ENV: undefined };
  await promisify(execFile)(process.execPath, ["scripts/build-site.js"], { cwd: ROOT, env });
  return servePage(SITE);
}

const apiPages = () =>
  readdirSync(API, { recursive: true })
    .filter((path) => path.endsWith(".html"))
    .map((path) => readFileSync(join(API, path), "utf8"));

const follow = (name) => tab.page.getByRole("link", { name, exact: true }).first().click();

/** Clicks a link that must open a new tab, and goes on at that tab's address in the test's own. */
async function followToNewTab(link) {
  const [opened] = await Promise.all([tab.page.waitForEvent("popup"), link.click()]);
  await opened.waitForURL(/playground/);
  const address = opened.url();
  await opened.close();
  await tab.page.goto(address);
}

describeInChromium(
  "the site",
  () => {
    test("and the playground link to each other", async () => {
      await follow("Playground");
      await shows("#caption").toBe("Start");
      await follow("Manual");
      await shows("h1").toContain("Exact search for TypeScript");
      await follow("Manual");
      await shows("h1").toContain("Installing");
    });

    test.each([
      ["writing-a-puzzle.html", "a-key", "690\n"],
      ["api/@grid/search/", "solve", "3 + 3\n"],
    ])(
      "opens an example of %s in the playground, where it waits for Solve",
      async (page, heading, output) => {
        await tab.page.goto(tab.address + page);
        await followToNewTab(
          tab.page.locator(`#${heading} ~ p > a`, { hasText: "Open in the playground" }).first(),
        );
        await shows(".cm-content").toContain("@grid/search");
        await headline().toBe("Ready");
        await press("Solve");
        await shows("#output").toBe(output);
      },
    );

    test("opens an example's file in the playground", async () => {
      await tab.page.goto(`${tab.address}playground.html`);
      await followToNewTab(tab.page.getByRole("link", { name: "docs/examples/knapsack.ts" }).first());
      await press("Solve");
      await headline().toBe("220 · optimal");
    });

    test.each(["solveOrThrow", "bestMove", "readGrid", "BitSet"])("finds %s by search", async (name) => {
      await tab.page.getByRole("button", { name: "Search" }).click();
      await tab.page.getByRole("searchbox").fill(name);
      await tab.page.locator(`a.result[href*="/api/"][href$="#${name.toLowerCase()}"]`).first().click();
      await shows(`#${name.toLowerCase()}`).toContain(name);
    });

    test("runs each example of its API pages, which prints what it says", async () => {
      const fragments = apiPages().flatMap((html) => [
        ...html.matchAll(/index\.html(#[^"]+)"[^>]*>Open in the playground/g),
      ]);
      expect(fragments.length).toBeGreaterThan(40);
      await follow("Playground");
      for (const [, escaped] of fragments) {
        const fragment = escaped.replaceAll("&amp;", "&");
        await tab.page.goto(`${tab.address}playground/index.html${fragment}`);
        await press("Solve");
        await headline().not.toMatch(/…|Ready|Out of date/);
        const { code } = readLink(fragment);
        const stated = [...code.matchAll(/^\/\/ → (.*)$/gm)].map(([, line]) => `${line}\n`);
        expect.soft(await tab.page.locator("#error").textContent(), code).toBe("");
        expect.soft(await tab.page.locator("#output").textContent(), code).toBe(stated.join(""));
      }
    });

    test("names every parameter on its API pages", () => {
      const unnamed = apiPages().flatMap(
        (html) => html.match(/__namedParameters|<td><code>input\??</g) ?? [],
      );
      expect(apiPages().length).toBeGreaterThan(10);
      expect(unnamed).toEqual([]);
    });
  },
  { serve },
);
