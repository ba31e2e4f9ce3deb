import { launch } from "puppeteer-core";
import { afterAll, beforeAll, describe, expect } from "vitest";
import { findProgram } from "../../../tests/programs.fixture.ts";
import { patiently, servePage } from "./browser.fixture.ts";

// Debian's package is firefox-esr and Ubuntu's is firefox, but both install this command.
const executablePath = findProgram("firefox");

export const tab = { page: undefined, address: "" };

/** Playwright drives only its own build of Firefox. Puppeteer drives any, over WebDriver BiDi. */
export function describeInFirefox(name, tests) {
  describe.skipIf(!executablePath)(name, () => {
    let server;
    let browser;

    beforeAll(async () => {
      server = await servePage();
      browser = await launch({ browser: "firefox", executablePath, timeout: patiently.timeout });
      tab.address = server.address;
      tab.page = await browser.newPage();
      tab.page.setDefaultTimeout(patiently.timeout);
    });
    afterAll(() => Promise.all([browser?.close(), server?.close()]));

    tests();
  });
}

export const shows = (selector) =>
  expect.poll(() => tab.page.$eval(selector, ({ textContent }) => textContent), patiently);
export const press = (selector) => tab.page.locator(selector).click();
