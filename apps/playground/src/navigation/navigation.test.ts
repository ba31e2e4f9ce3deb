import { expect, test } from "vitest";
import {
  describeInChromium,
  field,
  goBack,
  goForward,
  open,
  patiently,
  shows,
  tab,
} from "../browser.fixture.ts";
import { ROOMS } from "../rooms/index.ts";

describeInChromium("navigation", () => {
  const BOARD = "2\n2 2\n4 0";
  const follow = (name) => tab.page.getByRole("navigation").getByRole("link", { name, exact: true }).click();
  const input = () => expect.poll(() => field("Input").inputValue(), patiently);

  test.each(ROOMS)("$title has an address, and Back and Forward work", async ({ name, title }) => {
    await field("Input").fill(BOARD);
    await follow(title);
    await field("Input").waitFor({ state: "hidden" });
    expect(tab.page.url().split("?")[0]).toBe(`${tab.address}#/${name}`);
    await goBack();
    await field("Input").waitFor();
    await input().toBe(BOARD);
    await shows("#room").toBe("");
    await goForward();
    await shows("[aria-current=page]").toBe(title);
    await shows("#room").not.toMatch(/^$|^Loading…$|could not be opened/);
  });

  test("an unknown room is refused, and the way back keeps the input", async () => {
    await field("Input").fill(BOARD);
    await tab.page.goto(`${tab.address}#/attic`);
    await shows("#room").toBe('There is no page called "attic".');
    await follow("Solver");
    await field("Input").waitFor();
    await input().toBe(BOARD);
  });

  test("a visit that starts in a room keeps its address, and finds the workbench", async () => {
    await open("#/attic");
    await shows("#room").toContain("attic");
    expect(tab.page.url()).toBe(`${tab.address}#/attic`);
    await follow("Solver");
    await shows("#caption").toBe("Start");
  });
});
