import { readdirSync, readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { chromium } from "playwright-core";
import { preview } from "vite";
import { afterAll, afterEach, beforeAll, beforeEach, describe, expect, test } from "vitest";
import { findProgram } from "../../../tests/programs.fixture.ts";

const root = new URL("..", import.meta.url).pathname;
const executablePath = findProgram("chromium");
const patiently = { timeout: 30_000 };

describe.skipIf(!executablePath)("the playground, in Chromium", () => {
  let server;
  let browser;
  let page;
  let address;
  let errors;
  let requests;

  beforeAll(async () => {
    server = await preview({
      root,
      base: "/any/path/",
      logLevel: "silent",
      preview: { host: "127.0.0.1", port: 0 },
    });
    address = `http://127.0.0.1:${server.httpServer.address().port}/any/path/`;
    browser = await chromium.launch({ executablePath });
  });
  afterAll(() => Promise.all([browser?.close(), server?.close()]));
  beforeEach(async () => {
    page = await browser.newPage();
    [errors, requests] = [[], []];
    page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
    page.on("pageerror", (error) => errors.push(error.message));
    page.on("request", (request) => requests.push(request.url()));
    await page.goto(address);
  });
  afterEach(async () => {
    await page.close();
    expect(errors).toEqual([]);
  });

  const press = (name) => page.getByRole("button", { name, exact: true }).click();
  const choose = (label, value) => page.getByLabel(label, { exact: true }).selectOption(value);
  const input = () => page.getByRole("textbox", { name: "Input" });
  const shows = (selector) => expect.poll(() => page.locator(selector).textContent(), patiently);
  const status = () => shows("[role=status]");

  test.each([
    ["2048", 128],
    ["teen-shark", 33],
    ["sliding-tiles", 5],
    ["rush-hour", 4],
  ])("solves %s", async (puzzle, score) => {
    await choose("Puzzle", puzzle);
    await press("Solve");
    await status().toBe(`${score} · optimal`);
    expect(await page.locator(".sprite").count()).toBeGreaterThan(3);
    await page.getByRole("tab", { name: "Search tree" }).click();
    await expect.poll(() => page.locator(".branch.is-best").count()).toBeGreaterThan(0);
  });

  test("the first view is small, and from one origin", async () => {
    await shows("#caption").toBe("Start");
    expect(requests.filter((url) => !url.startsWith(address))).toEqual([]);
    const assets = readdirSync(`${root}dist/assets`).filter((name) =>
      requests.some((url) => url.endsWith(name)),
    );
    const files = ["index.html", ...assets.map((name) => `assets/${name}`)];
    expect(assets.length).toBeGreaterThanOrEqual(3);
    expect(
      files.reduce((sum, file) => sum + gzipSync(readFileSync(`${root}dist/${file}`)).length, 0),
    ).toBeLessThan(150_000);
  });

  test("the keyboard steps through a plan", async () => {
    await page.emulateMedia({ reducedMotion: "reduce" });
    await press("Solve");
    await status().toContain("optimal");
    for (let step = 0; step < 5; step++) await page.keyboard.press("ArrowRight");
    await shows("#caption").toContain("Move 5 of 5");
    expect(await page.locator(".sprite:not(.is-gone)").allTextContents()).toContain("128");
  });

  test("bad input is pointed out by line, as text", async () => {
    await input().fill("2\n2 2\n<img src=x onerror=alert(1)>");
    await press("Solve");
    await shows("[role=alert]").toMatch(/line 3.*<img/s);
    expect(await page.locator("form img").count()).toBe(0);
  });

  test("Stop keeps the best so far", async () => {
    await page.getByLabel("Moves").fill("40");
    await choose("Strategy", "dfs");
    await press("Solve");
    await status().toContain("so far");
    await press("Stop");
    await status().toMatch(/^\d+ · feasible$/);
  });

  test("Compare runs every strategy that fits", async () => {
    await press("Compare");
    await shows("#work").toBe("6 of 6 strategies compared");
    expect(await page.getByRole("cell", { name: "128 optimal" }).count()).toBe(6);
  });

  test("draws a rectangle in its shape", async () => {
    await choose("Puzzle", "sliding-tiles");
    await input().fill("1 x 2\n3 4 5");
    await press("Solve");
    await status().toBe("1 · optimal");
    const { width, height } = await page.locator("#board").boundingBox();
    expect(width / height).toBeCloseTo(3 / 2);
  });

  test("finds another red car, or is told it", async () => {
    await choose("Puzzle", "rush-hour");
    await input().fill("AA....\n....B.\nXX..B.\n......\n......\n......");
    await press("Solve");
    await status().toBe("2 · optimal");
    expect(await page.locator(".is-hero").textContent()).toBe("X");
    await page.getByLabel("Red", { exact: true }).fill("A");
    await press("Solve");
    await status().toBe("1 · optimal");
  });

  test("a link restores the puzzle, input and options", async () => {
    await choose("Puzzle", "sliding-tiles");
    await input().fill("1 2\n0 3");
    await choose("Goal", "blank-last");
    const link = page.url();
    await page.goto("about:blank");
    await page.goto(link);
    expect(await input().inputValue()).toBe("1 2\n0 3");
    await press("Solve");
    await status().toBe("1 · optimal");
  });

  test("the visitor's code is solved and checked", async () => {
    await choose("Puzzle", "own");
    await press("Solve");
    await status().toBe("6 · optimal");
    await page
      .getByRole("textbox", { name: "Code" })
      .fill(
        'export default { objective: "minimize", initial: 0, actions: () => [1], apply: (n) => n + 1, isGoal: (n) => n === 2, bound: () => 7 }',
      );
    await press("Check");
    await shows("#text").toContain("bound: it is not optimistic");
  });

  test("code in a link waits for the button, and Stop ends its endless loop", async () => {
    const code = `await fetch("${address}?ran"); for (;;);`;
    await page.goto(`${address}#${new URLSearchParams({ v: "1", puzzle: "own", input: code })}`);
    await page.getByRole("textbox", { name: "Code" }).waitFor();
    await page.waitForTimeout(500);
    expect(requests).not.toContain(`${address}?ran`);
    await press("Solve");
    await expect.poll(() => requests, patiently).toContain(`${address}?ran`);
    await press("Stop");
    await status().toBe("unknown");
  });
});
