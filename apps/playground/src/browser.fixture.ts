import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";
import { preview } from "vite";
import { afterAll, afterEach, beforeAll, beforeEach, describe, expect } from "vitest";
import { findProgram } from "../../../tests/programs.fixture.ts";
import { linkToCode } from "./links/code-link.ts";

export const PLAYGROUND = fileURLToPath(new URL("..", import.meta.url));
/** For `expect.poll`. It only ends a wait that would never end. */
export const patiently = { timeout: 90_000 };

export const BASE = "/any/path/";

/** Serves the built page, or what another folder has built, from a path that is not the root. */
export async function servePage(root = PLAYGROUND) {
  const server = await preview({
    root,
    base: BASE,
    logLevel: "silent",
    preview: { host: "127.0.0.1", port: 0 },
  });
  return {
    address: `http://127.0.0.1:${server.httpServer.address().port}${BASE}`,
    close: () => server.close(),
  };
}

/** The running test's tab: Playwright's `page`, the page's `address`, and its `requests` and `errors` so far. */
export const tab = { page: undefined, address: "", requests: [], errors: [] };

/**
 * A `describe` whose tests each get a new tab at the first page, and fail if the page logs an error.
 * `options` are those of Playwright's `newPage`, such as `viewport` and `hasTouch`, and `serve` in place of `servePage`.
 * With `sharesTab`, for tests that each open a link, the page is loaded once.
 */
export function describeInChromium(
  title,
  defineTests,
  { serve = servePage, sharesTab = false, ...options } = {},
) {
  // The whole browser draws its own windows too, which doubles the time of a test.
  const executablePath = findProgram("chromium-headless-shell", "chromium");
  describe.skipIf(!executablePath)(title, () => {
    let server;
    let browser;
    beforeAll(async () => {
      [server, browser] = await Promise.all([serve(), chromium.launch({ executablePath })]);
    });
    afterAll(() => Promise.all([browser?.close(), server?.close()]));
    (sharesTab ? beforeAll : beforeEach)(async () => {
      const page = await browser.newPage(options);
      const [requests, errors] = [[], []];
      Object.assign(tab, { page, address: server.address, requests, errors });
      page.setDefaultTimeout(patiently.timeout);
      page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
      page.on("pageerror", (error) => errors.push(error.message));
      page.on("request", (request) => requests.push(request.url()));
      await page.goto(server.address);
    });
    afterEach(async () => {
      if (!sharesTab) await tab.page.close();
      expect(tab.errors.splice(0)).toEqual([]);
    });
    defineTests();
  });
}

/** Loads the page anew at a fragment, such as `#/name`. */
export async function open(fragment) {
  await tab.page.goto("about:blank");
  await tab.page.goto(tab.address + fragment);
}

// Playwright's own `goBack` may not yet know of an entry that the page has just pushed, and then goes back two.
const go = (steps) =>
  tab.page.evaluate(
    (delta) =>
      new Promise((resolve) => {
        addEventListener("popstate", () => resolve(), { once: true });
        history.go(delta);
      }),
    steps,
  );
export const goBack = () => go(-1);
export const goForward = () => go(1);

export const press = (name) => tab.page.getByRole("button", { name, exact: true }).click();
export const field = (label) => tab.page.getByLabel(label, { exact: true });
export const choose = (label, value) => field(label).selectOption(value);
/** The text of an element, to be awaited with a matcher: `await shows("#caption").toBe("Start")`. */
export const shows = (selector) => expect.poll(() => tab.page.locator(selector).textContent(), patiently);
/** The same for the status that is in view. */
export const status = () => shows("[role=status]:visible");
/** The workbench's status, without the sentence that explains it. */
export const headline = () => shows("#status");
export const typeCode = (code) => tab.page.getByRole("textbox", { name: "Code" }).fill(code);

/** Opens code as a link would, and presses a button. */
export async function runCode(code, button = "Solve") {
  await open(linkToCode(code));
  await press(button);
}
