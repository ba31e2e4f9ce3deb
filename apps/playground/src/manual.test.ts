import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { examplesIn } from "../../../scripts/manual-examples.js";
import { ROOT } from "../../../tests/programs.fixture.ts";
import { describeInChromium, headline, press, tab } from "./browser.fixture.ts";
import { linkToCode } from "./links/code-link.ts";

const textOf = (path) => readFileSync(join(ROOT, path), "utf8");
const filesIn = (folder, ending) =>
  readdirSync(join(ROOT, folder))
    .filter((name) => name.endsWith(ending))
    .map((name) => `${folder}/${name}`);

const EXAMPLES = [
  ...["README.md", ...filesIn("docs", ".md")].flatMap((page) =>
    examplesIn(textOf(page)).map((example) => ({ ...example, name: `${page}:${example.line}` })),
  ),
  ...filesIn("docs/examples", ".ts").map((name) => ({ name, code: textOf(name) })),
];

test("the README's example is among those that need no Node", () => {
  expect(EXAMPLES[0].name).toMatch(/^README/);
});

describeInChromium(
  "the manual's code runs in the page, and prints what it says",
  () => {
    test.each(EXAMPLES)("$name", async ({ code, input }) => {
      await tab.page.goto(tab.address + linkToCode(code, input));
      await press("Solve");
      await headline().not.toMatch(/…|Ready|Out of date/);
      expect(await tab.page.getByRole("alert").allTextContents()).toEqual([]);
      const mainFile = code.split("// @filename").at(-1);
      await headline().toMatch(/^export default/m.test(mainFile) ? "optimal" : "Finished");
      const stated = [...code.matchAll(/^\/\/ → (.*\n)/gm)].map(([, line]) => line);
      expect(await tab.page.locator("#output").textContent()).toBe(stated.join(""));
    });
  },
  { sharesTab: true },
);
