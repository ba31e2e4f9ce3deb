import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { ROOT } from "../../../tests/programs.fixture.ts";
import { describeInChromium, headline, open, press, tab } from "./browser.fixture.ts";
import { linkToCode } from "./links/code-link.ts";

const PAGES = ["README.md", ...readdirSync(join(ROOT, "docs")).map((name) => `docs/${name}`)].filter((path) =>
  path.endsWith(".md"),
);
const NEEDS_NODE = /from "(?:node:|@grid\/(?:parallel|cluster))|\bprocess\./;

/** A page's unnamed blocks are one program, and each named block is a file. Either may import the named ones. */
function programsOf(page) {
  const blocks = [...readFileSync(join(ROOT, page), "utf8").matchAll(/^```ts(?: \[(.+)\])?\n(.*?)^```$/gms)];
  const files = blocks.filter(([, file]) => file).map(([, file, body]) => ({ file, body }));
  const body = blocks.flatMap(([, file, text]) => (file ? [] : text)).join("\n");
  return [...files, ...(body ? [{ file: "page.ts", body }] : [])].map((main) => {
    const imported = files.filter(({ file }) => main.body.includes(`"./${file.replace(/ts$/, "js")}"`));
    const parts = [...imported, main].map((one) => `// @filename: ${one.file}\n${one.body}`);
    return { name: `${page}, ${main.file}`, code: imported.length > 0 ? parts.join("") : main.body };
  });
}

const PROGRAMS = PAGES.flatMap(programsOf).filter(({ code }) => !NEEDS_NODE.test(code));
/** For the plug-ins that have no example of their own. */
const INPUTS = { "docs/writing-a-strategy.md, coins.ts": "64" };

test("the README's example is among those that need no Node", () => {
  expect(PROGRAMS.map(({ name }) => name)).toContain("README.md, page.ts");
});

describeInChromium("the manual's code runs in the page, and prints what it says", () => {
  test.each(PROGRAMS)("$name", async ({ name, code }) => {
    await open(linkToCode(code, INPUTS[name]));
    await press("Solve");
    await headline().not.toMatch(/…|Ready/);
    expect(await tab.page.getByRole("alert").allTextContents()).toEqual([]);
    await headline().toMatch(/^export default/m.test(code) ? "optimal" : "Finished");
    const stated = [...code.matchAll(/^\/\/ → (.*\n)/gm)].map(([, line]) => line);
    expect(await tab.page.locator("#output").textContent()).toBe(stated.join(""));
  });
});
