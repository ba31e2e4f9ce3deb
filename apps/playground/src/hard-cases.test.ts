import { expect, test } from "vitest";
import {
  choose,
  describeInChromium,
  field,
  headline,
  open,
  patiently,
  press,
  runCode,
  shows,
  status,
  tab,
} from "./browser.fixture.ts";

const TWENTY_FOUR = "24 23 22 21 20\n19 18 17 16 15\n14 13 12 11 10\n9 8 7 6 5\n4 3 2 1 0";
const FIFTEEN = "0 15 14 13\n12 11 10 9\n8 7 6 5\n4 3 1 2";
const openTiles = (input, more = {}) =>
  open(`#${new URLSearchParams({ v: "1", puzzle: "sliding-tiles", input, strategy: "ida-star", ...more })}`);

/** Collects every text that the line of figures shows from now on. */
async function watchWork() {
  const seen = await tab.page.evaluateHandle(() => {
    const texts = [];
    const work = document.getElementById("work");
    const observer = new MutationObserver(() => texts.push(work.textContent));
    observer.observe(work, { childList: true });
    return texts;
  });
  return async () => (await seen.jsonValue()).join("\n");
}

const storedTables = () =>
  tab.page.evaluate(async () => {
    const settled = (request) =>
      new Promise((resolve) => request.addEventListener("success", () => resolve(request.result)));
    const database = await settled(indexedDB.open("grid-tables-v1"));
    return settled(database.transaction("tables").objectStore("tables").count());
  });

const isInView = (selector) =>
  tab.page.locator(selector).evaluate((element) => {
    const { top, bottom } = element.getBoundingClientRect();
    return top >= 0 && bottom <= innerHeight;
  });

describeInChromium("hard cases", () => {
  test("a large board fits a laptop with its answer and controls, and the chart follows a resize", async () => {
    await tab.page.setViewportSize({ width: 1280, height: 800 });
    await field("Input").fill(`20\n64 64${" 0".repeat(18)}\n${`2${" 0".repeat(19)}\n`.repeat(19)}`);
    await press("Solve");
    await headline().toBe("128 · optimal");
    await field("Step").fill(await field("Step").getAttribute("max"));
    await shows(".is-winner").toBe("128");
    expect(await tab.page.evaluate(() => scrollY)).toBe(0);
    expect(await isInView(".player")).toBe(true);
    await tab.page.evaluate(() => scrollTo(0, document.body.scrollHeight));
    expect(await isInView("#status")).toBe(true);
    await tab.page.setViewportSize({ width: 500, height: 800 });
    const slack = () =>
      tab.page
        .locator("#chart")
        .evaluate((chart) => chart.clientWidth - chart.firstChild.viewBox.baseVal.width);
    await expect.poll(slack, patiently).toBe(0);
  });

  test.each(["sliding-tiles", "own"])(
    "with %s, a laptop shows Solve, and a phone on its side the answer",
    async (puzzle) => {
      await tab.page.setViewportSize({ width: 1280, height: 800 });
      await choose("Puzzle", puzzle);
      await expect.poll(() => isInView("#solve"), patiently).toBe(true);
      await tab.page.setViewportSize({ width: 844, height: 390 });
      await press("Solve");
      await headline().toContain("optimal");
      expect(await isInView("#status")).toBe(true);
    },
  );

  test("Stop gives the best plan so far of a 24-puzzle, as not proven", async () => {
    await openTiles(TWENTY_FOUR);
    const work = await watchWork();
    await press("Solve");
    await headline().toMatch(/^Preparing… \d+ so far$/);
    await headline().toMatch(/^Searching… \d+ so far$/);
    await press("Stop");
    await headline().toMatch(/^\d+ · best so far, not proven$/);
    await status().toMatch(/You stopped the search.*No plan scores less than \d+, a gap of/);
    const bounds = [...(await work()).matchAll(/bound (\d+)/g)].map(([, bound]) => Number(bound));
    const [, last] = /less than (\d+)/.exec(await tab.page.locator("#meaning").textContent());
    expect(Number(last)).toBeGreaterThanOrEqual(Math.max(...bounds));
    const moves = Number.parseInt(await tab.page.locator("#status").textContent(), 10);
    await field("Step").fill(String(moves));
    await shows("#caption").toContain(`Move ${moves} of ${moves}`);
  });

  test("Stop gives a plan even before the tables are built", async () => {
    await openTiles(TWENTY_FOUR);
    await tab.page.evaluate(() => {
      for (const id of ["solve", "stop"]) document.getElementById(id).click();
    });
    await headline().toMatch(/^\d+ · best so far, not proven$/);
    await shows("#work").toContain("plan from beam");
    await shows("#caption").toMatch(/^Move \d+ of/);
  });

  test("the status names the limit that stopped the search", async () => {
    await field("Node limit").fill("1");
    await press("Solve");
    await status().toContain("The node limit stopped the search.");
    await status().not.toContain("optimal");
  });

  test("a long plan plays, and scrubs to its end", async () => {
    await runCode(
      'export default { objective: "minimize", initial: 0, actions: () => [1], apply: (n) => n + 1, isGoal: (n) => n === 3000 }',
    );
    await shows("#caption").toMatch(/^Move \d+ of 3000/);
    await field("Step").fill("3000");
    await shows("#text").toBe("3000");
    await shows("#play").toBe("Play");
    await shows("#tree .hint").toContain("Only the plan's first 2,000 moves are drawn.");
    expect(await tab.page.locator(".branch.is-best").count()).toBe(2000);
  });

  test("a table shows its progress, and is kept for the next visit", async () => {
    await openTiles(FIFTEEN, { "option.heuristic": "patterns", nodes: "1" });
    const first = await watchWork();
    await press("Solve");
    await status().toContain("node limit");
    expect(await first()).toMatch(/Building the table.*\d+%/);
    await expect.poll(storedTables, patiently).toBe(2);
    await tab.page.reload();
    const second = await watchWork();
    await press("Solve");
    await status().toContain("node limit");
    expect(await second()).not.toContain("Building");
  });

  test("a change of case ends a search, and the next one starts", async () => {
    await openTiles(TWENTY_FOUR);
    await press("Solve");
    await headline().toContain("so far");
    await field("Input").fill("1 0\n2 3");
    await headline().toBe("Out of date");
    await press("Solve");
    await headline().toBe("1 · optimal");
  });

  test("Compare runs every strategy that fits, and names the one to choose", async () => {
    await field("Time limit (s)").fill("600");
    await press("Compare");
    await shows("#work").toMatch(/^(\d+) of \1 strategies compared$/);
    const rows = await tab.page.locator("#table tbody tr").count();
    expect(rows).toBeGreaterThan(4);
    expect(await tab.page.getByRole("cell", { name: "128 optimal" }).count()).toBe(rows);
    await status().toContain(`Choose ${await tab.page.locator(".is-chosen th").textContent()}. `);
  });

  test("Compare warns when a wrong bound makes proofs disagree", async () => {
    await runCode(
      `export default { objective: "minimize", initial: 0, actions: (n) => [1, 3].filter((by) => n + by <= 6),
        apply: (n, by) => n + by, isGoal: (n) => n === 6, key: (n) => n, bound: (n) => (n === 3 ? 50 : 0) }`,
      "Compare",
    );
    await headline().toBe("The strategies disagree");
    expect(await tab.page.locator(".is-chosen").count()).toBe(0);
  });

  test("no two labels of the tree overlap", async () => {
    await choose("Puzzle", "own");
    await press("Solve");
    await headline().toContain("optimal");
    await tab.page.getByRole("tab", { name: "Search tree" }).click();
    const boxes = await tab.page
      .locator(".label")
      .evaluateAll((all) => all.map((one) => one.getBoundingClientRect().toJSON()));
    const overlap = (a, b) =>
      a !== b && a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
    expect(boxes.length).toBeGreaterThan(10);
    expect(boxes.filter((one) => boxes.some((other) => overlap(one, other)))).toEqual([]);
  });
});

describeInChromium(
  "on a phone",
  () => {
    test("Solve scrolls to the result, or to the fault", async () => {
      await press("Solve");
      await headline().toContain("optimal");
      expect([await isInView("#summary"), await isInView("#board")]).toEqual([true, true]);
      expect(await tab.page.evaluate(() => document.documentElement.scrollWidth)).toBe(375);
      await field("Input").fill("x");
      await press("Solve");
      await expect.poll(async () => (await isInView("#error")) && isInView("#input"), patiently).toBe(true);
    });
  },
  { viewport: { width: 375, height: 667 }, hasTouch: true, isMobile: true },
);
