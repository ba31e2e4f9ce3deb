import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { chromium } from "playwright-core";
import { afterAll, afterEach, beforeAll, beforeEach, describe, expect, test } from "vitest";
import { findProgram, HERE, ROOT, readJson } from "./processes.fixture.ts";

const executablePath = findProgram("chromium");
const { puzzles, code } = readJson(join(HERE, "stored/links.json"));
const patiently = { timeout: 60_000 };
const TYPES = {
  ".html": "text/html",
  ".css": "text/css",
  ".js": "text/javascript",
  ".mjs": "text/javascript",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
};

describe.skipIf(!executablePath)("a link", () => {
  const requests = [];
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url, "http://127.0.0.1");
    requests.push(pathname);
    const file = join(ROOT, "apps/playground/dist", pathname === "/" ? "index.html" : pathname);
    const body = await readFile(file).catch(() => undefined);
    response.writeHead(body ? 200 : 404, { "content-type": TYPES[extname(file)] ?? "text/plain" }).end(body);
  });
  let browser;
  let page;

  beforeAll(async () => {
    await once(server.listen(0, "127.0.0.1"), "listening");
    browser = await chromium.launch({ executablePath });
  });
  afterAll(async () => {
    await browser?.close();
    server.close();
  });
  beforeEach(async () => {
    page = await browser.newPage();
    page.setDefaultTimeout(patiently.timeout);
  });
  afterEach(() => page.close());

  const open = (fragment) => page.goto(`http://127.0.0.1:${server.address().port}/${fragment}`);
  const statuses = () => page.getByRole("status").allTextContents();

  async function solvesTo(score) {
    await page.getByRole("button", { name: "Solve", exact: true }).click();
    const proof = new RegExp(`^(?=.*\\boptimal\\b).*\\b${score}\\b`, "is");
    await expect.poll(statuses, patiently).toContainEqual(expect.stringMatching(proof));
  }

  test.each(puzzles)("to $name", async ({ fragment, input, score }) => {
    await open(fragment);
    // The input may be a text area or an editor, which may show other white space.
    const box = page.getByRole("textbox", { name: "Input" });
    const shown = () => box.evaluate((element) => (element.value ?? element.textContent).replace(/\s/g, ""));
    await expect.poll(shown, patiently).toBe(input.replace(/\s/g, ""));
    await solvesTo(score);
  });

  test("to code, which waits for Solve", async () => {
    // The code's first statement asks the page's server for /code-ran.
    await open(code.fragment);
    await page.waitForLoadState("networkidle");
    await page.waitForTimeout(500);
    expect(requests).not.toContain("/code-ran");
    await solvesTo(code.score);
    expect(requests).toContain("/code-ran");
  });
});
