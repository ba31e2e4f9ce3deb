import { expect, test } from "vitest";
import { describeInChromium, open, press, shows, tab } from "../browser.fixture.ts";
import { ROOMS } from "./index.ts";
import { enter, eventually, follow, headline, PHONE, startIn } from "./rooms.fixture.ts";

const WORK = { 2048: "Watch Grid play", "connect-four": "Column values", tour: "Search" };

describeInChromium("the rooms", () => {
  const loaded = () => tab.requests.filter((url) => /\/room-[^/]*\.js$/.test(url));

  test.each(ROOMS)("$title is loaded alone, when it is asked for", async ({ name, title }) => {
    await shows("#caption").toBe("Start");
    expect(loaded()).toEqual([]);
    await follow(title);
    await headline().not.toBe("");
    expect(loaded()).toEqual([expect.stringContaining(`/room-${name}-`)]);
  });

  test.each(ROOMS)("leaving $title ends its worker", async ({ name }) => {
    await startIn(name);
    await press(WORK[name]);
    await eventually(() => tab.page.workers().length).toBe(1);
    await tab.page.goto(`${tab.address}#/attic`);
    await eventually(() => tab.page.workers().length).toBe(0);
  });

  test("a room that cannot be loaded says so, and Reload opens it", async () => {
    await tab.page.route("**/room-tour-*.js", (route) => route.abort(), { times: 1 });
    await follow("Tour");
    await shows("#room").toBe("Tour could not be opened. Check your connection, then reload the page.Reload");
    await press("Reload");
    await headline().toBe("Ready");
    tab.errors.length = 0;
  });

  test("a worker that fails is reported, and the report stays", async () => {
    await tab.page.route("**/worker-*.js", (route) =>
      route.fulfill({ contentType: "text/javascript", body: 'throw new Error("out of order");' }),
    );
    await open("#/2048");
    await headline().toBe("Grid cannot think");
    await press("Hint");
    await shows(".room .meaning").toContain("out of order");
    tab.errors.length = 0;
  });
});

describeInChromium(
  "the rooms on a phone",
  () => {
    test.each(ROOMS)(
      "$title fits upright and on its side, with its stage and main button in view",
      async ({ name }) => {
        await enter(name);
        const { y, height } = await tab.page.getByRole("button", { name: WORK[name] }).boundingBox();
        expect(y + height).toBeLessThanOrEqual(PHONE.viewport.height);
        const clipped = await tab.page
          .locator(".room button")
          .evaluateAll((all) =>
            all.filter((one) => one.scrollWidth > one.clientWidth).map((one) => one.textContent),
          );
        expect(clipped).toEqual([]);
        await press(WORK[name]);
        expect(await tab.page.evaluate(() => document.documentElement.scrollWidth)).toBe(
          PHONE.viewport.width,
        );
        for (const size of [
          { width: 640, height: 320 },
          { width: 844, height: 390 },
        ]) {
          await tab.page.setViewportSize(size);
          await eventually(() => tab.page.evaluate(() => document.documentElement.scrollWidth)).toBe(
            size.width,
          );
          for (const part of [".tiles, .rack, .map", ".room .buttons .primary"]) {
            const box = await tab.page.locator(part).evaluate((one) => one.getBoundingClientRect().toJSON());
            expect(box.bottom, part).toBeLessThanOrEqual(size.height);
            expect(box.right, part).toBeLessThanOrEqual(size.width);
          }
        }
      },
    );
  },
  PHONE,
);
