import { expect, test } from "vitest";
import {
  choose,
  describeInChromium,
  field,
  goBack,
  goForward,
  headline,
  open,
  patiently,
  press,
  shows,
  status,
  tab,
  typeCode,
} from "../browser.fixture.ts";

const BOARD = "2\n2 2\n4 0";
const input = () => expect.poll(() => field("Input").inputValue(), patiently);

describeInChromium("nothing is lost", () => {
  test("Back, Forward and reload restore a paste that a random case replaced", async () => {
    await field("Input").fill(BOARD);
    await press("Random case");
    const random = await field("Input").inputValue();
    expect(random).not.toBe(BOARD);
    await goBack();
    await input().toBe(BOARD);
    await tab.page.reload();
    await input().toBe(BOARD);
    await goForward();
    await input().toBe(random);
  });

  test("each puzzle keeps its input, options and code, even over a reload", async () => {
    await field("Input").fill(BOARD);
    await field("Moves").fill("2");
    await choose("Puzzle", "own");
    await typeCode("console.log('mine')");
    await choose("Puzzle", "rush-hour");
    await tab.page.reload();
    await choose("Puzzle", "2048");
    await input().toBe(BOARD);
    expect(await field("Moves").inputValue()).toBe("2");
    await choose("Puzzle", "own");
    await shows(".cm-content").toBe("console.log('mine')");
    // The manual's link to the playground has no fragment.
    await open("");
    await shows(".cm-content").toBe("console.log('mine')");
    await choose("Puzzle", "2048");
    await input().toBe(BOARD);
  });

  test("a result comes back with its settings, after another puzzle or a reload", async () => {
    await press("Solve");
    await headline().toBe("128 · optimal");
    await choose("Puzzle", "rush-hour");
    await headline().toBe("Ready");
    await goBack();
    await headline().toBe("128 · optimal");
    await tab.page.reload();
    await headline().toBe("128 · optimal");
    expect(await field("Step").getAttribute("max")).toBe("5");
    expect(await tab.page.locator(".branch.is-best").count()).toBe(5);
    await tab.page.evaluate(() => {
      for (const key of Object.keys(sessionStorage)) sessionStorage.setItem(key, "#{ damaged");
    });
    await open("");
    await shows("#caption").toBe("Start");
    await headline().toBe("Ready");
  });

  test("Back restores the code that was run before an edit", async () => {
    await choose("Puzzle", "own");
    await typeCode("console.log(1)");
    await press("Solve");
    await typeCode("console.log(2)");
    await goBack();
    await shows(".cm-content").toBe("console.log(1)");
    await goForward();
    await tab.page.reload();
    await shows(".cm-content").toBe("console.log(2)");
  });

  test("more keystrokes than a browser allows changes of address all reach it, or outlast a reload", async () => {
    const type = (text, thenReloads) =>
      field("Input").evaluate(
        (area, [keys, reloads]) => {
          area.select();
          for (const key of keys) document.execCommand("insertText", false, key);
          if (reloads) location.reload();
        },
        [text, thenReloads],
      );
    await field("Input").focus();
    await Promise.all([tab.page.waitForEvent("load"), type("4 ".repeat(120), true)]);
    await input().toBe("4 ".repeat(120));
    await field("Input").focus();
    await type("2 ".repeat(120), false);
    await expect.poll(() => tab.page.url(), patiently).toContain(`input=${"2+".repeat(120)}&`);
  });

  test("a paste that is too long for a link outlasts a reload", async () => {
    const paste = `${BOARD}${" ".repeat(600_000)}`;
    await field("Input").fill(paste);
    await tab.page.reload();
    expect((await field("Input").inputValue()).length).toBe(paste.length);
    await press("Copy link");
    await shows("#share").toBe("Too long for a link");
  });

  test("a link of format 1 that names no goal has the blank first", async () => {
    await open("#v=1&puzzle=sliding-tiles&input=1+0%0A2+3");
    await press("Solve");
    await headline().toBe("1 · optimal");
  });

  test("a link that cannot be read says so", async () => {
    await open("#v=9&puzzle=2048");
    await shows("#caption").toBe("Start");
    await shows("[role=alert]").toBe("expected a link in format 1, 2 or 3, found 9");
  });

  test("a result is marked as out of date while a field differs", async () => {
    await press("Solve");
    await headline().toBe("128 · optimal");
    for (const [label, value] of Object.entries({ Input: BOARD, Moves: "1", "Node limit": "3" })) {
      const before = await field(label).inputValue();
      await field(label).fill(value);
      await headline().toBe("Out of date");
      await status().not.toContain("optimal");
      await field(label).fill(before);
      await headline().toBe("128 · optimal");
      await expect.poll(() => field("Step").getAttribute("max"), patiently).toBe("5");
    }
  });

  test("a result is marked as out of date once the code changes", async () => {
    await choose("Puzzle", "own");
    await press("Solve");
    await headline().toBe("6 · optimal");
    await typeCode("1");
    await headline().toBe("Out of date");
  });
});
