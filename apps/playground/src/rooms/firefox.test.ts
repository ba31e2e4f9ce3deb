import { launch } from "puppeteer-core";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { findProgram } from "../../../../tests/programs.fixture.ts";
import { patiently, servePage } from "../browser.fixture.ts";

const executablePath = findProgram("firefox");

describe.skipIf(!executablePath)("the rooms in Firefox", () => {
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

  async function enter(name) {
    await page.goto("about:blank");
    await page.goto(`${server.address}#/${name}`);
    await page.waitForSelector(".room");
  }

  test("Grid plays 2048 until a key takes over", async () => {
    await enter("2048");
    await press(".room .primary");
    await shows("[data-figure=Score]").not.toBe("0");
    await page.keyboard.press("ArrowLeft");
    await shows(".headline").toBe("Your move");
  });

  test("Grid answers a move in Connect Four", async () => {
    await enter("connect-four");
    await press(".rack button");
    await shows(".meaning").toMatch(/^Grid played column \d/);
  });

  test("a small tour is proven", async () => {
    await enter("tour");
    await page.select("#room-towns", "20");
    await press(".room .primary");
    await shows(".headline").toMatch(/^\d+ · optimal$/);
  });
});
