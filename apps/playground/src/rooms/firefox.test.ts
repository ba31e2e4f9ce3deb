import { test } from "vitest";
import { describeInFirefox, press, shows, tab } from "../firefox.fixture.ts";

describeInFirefox("the rooms in Firefox", () => {
  async function enter(name) {
    await tab.page.goto("about:blank");
    await tab.page.goto(`${tab.address}#/${name}`);
    await tab.page.waitForSelector(".room");
  }

  test("Grid plays 2048 until a key takes over", async () => {
    await enter("2048");
    await press(".room .primary");
    await shows("[data-figure=Score]").not.toBe("0");
    await tab.page.keyboard.press("ArrowLeft");
    await shows(".headline").toBe("Your move");
  });

  test("Grid answers a move in Connect Four", async () => {
    await enter("connect-four");
    await press(".rack button");
    await shows(".meaning").toMatch(/^Grid played column \d/);
  });

  test("a small tour is proven", async () => {
    await enter("tour");
    await tab.page.select("#room-towns", "20");
    await press(".room .primary");
    await shows(".headline").toMatch(/^\d+ · optimal$/);
  });
});
