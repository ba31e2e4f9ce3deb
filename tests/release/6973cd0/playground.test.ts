import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { chromium } from "playwright-core";
import { afterAll, afterEach, beforeAll, beforeEach, describe, expect, test } from "vitest";
import { findProgram, HERE, ROOT, readJson } from "./processes.fixture.ts";

const executablePath = findProgram("chromium");
const links = readJson(join(HERE, "stored/links.json"));
const tables = readJson(join(HERE, "stored/browser-tables.json"));
const patiently = { timeout: 60_000 };
const TYPES = {
  ".html": "text/html",
  ".css": "text/css",
  ".js": "text/javascript",
  ".mjs": "text/javascript",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
};

describe.skipIf(!executablePath)("the playground", () => {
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

  test.each(links)("opens a link to $name, which waits for Solve", async ({ fragment, score }) => {
    // The code's first statement asks the page's server for /code-ran.
    requests.length = 0;
    await open(fragment);
    await page.waitForLoadState("networkidle");
    expect(requests).not.toContain("/code-ran");
    await solvesTo(score);
    expect(requests).toContain("/code-ran");
  });

  /** Puts tables in the browser's database, and gives the spare bytes of each that is then there, by name. */
  const store = (given = []) =>
    page.evaluate(
      async ({ database, store, given }) => {
        const settled = (request) =>
          new Promise((resolve, reject) => {
            request.onsuccess = () => resolve(request.result);
            request.onerror = () => reject(request.error);
          });
        const opening = indexedDB.open(database);
        opening.onupgradeneeded = () => opening.result.createObjectStore(store);
        const connection = await settled(opening);
        const shelf = connection.transaction(store, "readwrite").objectStore(store);
        // A spare byte in the buffer tells a stored table from one that was built again and saved over it.
        for (const [name, bytes] of given) shelf.put(Uint8Array.from([...bytes, 0]).subarray(0, -1), name);
        const [names, values] = await Promise.all([settled(shelf.getAllKeys()), settled(shelf.getAll())]);
        connection.close();
        return Object.fromEntries(
          names.map((name, at) => [name, values[at].buffer.byteLength - values[at].length]),
        );
      },
      { database: tables.database, store: tables.store, given },
    );

  test("does not build its stored tables again", async () => {
    const read = async ([name, file]) => [name, [...(await readFile(join(HERE, "stored", file)))]];
    await open(tables.fragment);
    const before = await store(await Promise.all(Object.entries(tables.files).map(read)));
    await page.reload();
    await solvesTo(tables.score);
    expect(await store()).toEqual(before);
  });

  test("saves a table that it does build", async () => {
    await open(tables.fragment);
    await solvesTo(tables.score);
    await expect.poll(async () => Object.values(await store()), patiently).toContain(0);
  });
});
