import { launch } from "puppeteer-core";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { findProgram } from "../../../tests/programs.fixture.ts";
import { patiently, servePage } from "./browser.fixture.ts";
import { linkToCode } from "./links/code-link.ts";

// Debian's package is firefox-esr and Ubuntu's is firefox, but both install this command.
const executablePath = findProgram("firefox");

// Playwright drives only its own build of Firefox. Puppeteer drives any, over WebDriver BiDi.
describe.skipIf(!executablePath)("in Firefox", () => {
  let server;
  let browser;
  let page;

  beforeAll(async () => {
    server = await servePage();
    browser = await launch({ browser: "firefox", executablePath, timeout: patiently.timeout });
    page = await browser.newPage();
    page.setDefaultTimeout(patiently.timeout);
  });
  afterAll(() => Promise.all([browser?.close(), server?.close()]));

  const shows = (selector) =>
    expect.poll(() => page.$eval(selector, ({ textContent }) => textContent), patiently);
  const press = (selector) => page.locator(selector).click();

  async function solve(fragment) {
    await page.goto("about:blank");
    await page.goto(server.address + fragment);
    await press("#solve");
  }

  test("a puzzle is solved", async () => {
    await solve("");
    await shows("#status").toBe("128 · optimal");
  });

  test("Stop keeps a search's best plan", async () => {
    await solve(
      "#v=1&puzzle=sliding-tiles&strategy=ida-star&input=24+23+22+21+20+19+18+17+16+15+14+13+12+11+10+9+8+7+6+5+4+3+2+1+0",
    );
    await shows("#status").toContain("so far");
    await press("#stop");
    await shows("#status").toMatch(/^\d+ · best so far, not proven$/);
  });

  test("TypeScript imports Grid, and prints", async () => {
    await solve(
      linkToCode(`import { solveAsync } from "@grid/search";
        const apply = (sum: number, step: number): number => sum + step;
        const { actions } = await solveAsync({ objective: "minimize", initial: 0, actions: () => [1, 3], apply, isGoal: (sum) => sum === 6 });
        console.log(actions);`),
    );
    await shows("#output").toBe("[ 3, 3 ]\n");
  });

  test.each(["null.x;", "let a = (;", "setTimeout(() => null.x);"])(
    "the line of %s is named and marked",
    async (line) => {
      await solve(linkToCode(`type Erased =\n  number;\n${line}\n`));
      await shows("#status").toBe("Error on line 3");
      await shows(".is-at-fault").toBe(line);
    },
  );

  test("Stop ends an endless loop that prints", async () => {
    await solve(linkToCode("for (;;) console.log(1);"));
    await shows("#last-output").toContain("more messages");
    await press("#stop");
    await shows("#status").toBe("Stopped");
  });
});
