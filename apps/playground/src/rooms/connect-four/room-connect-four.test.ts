import { expect, test } from "vitest";
import { describeInChromium, press, tab } from "../../browser.fixture.ts";
import {
  choose,
  enter,
  enterWithLateAnswers,
  eventually,
  follow,
  headline,
  meaning,
  reload,
  reloadWith,
} from "../rooms.fixture.ts";

const columns = (name = /^Column \d/) => tab.page.getByRole("button", { name, disabled: false });
const names = () =>
  tab.page.locator(".rack button").evaluateAll((all) => all.map(({ ariaLabel }) => ariaLabel));
const stones = () =>
  Promise.all(["you", "grid"].map((side) => tab.page.locator(`.hole[data-owner=${side}]`).count()));

describeInChromium("Connect Four", () => {
  test("Grid answers a key, the game outlasts a visit elsewhere and a reload, and Undo takes both moves back", async () => {
    await enter("connect-four");
    await tab.page.keyboard.press("3");
    await meaning().toMatch(/^Grid played column \d\. .*nothing is proven/);
    const position = await names();
    expect(position[2]).toMatch(/^Column 3, from the bottom: yours/);
    await follow("2048");
    await meaning().toContain("arrow keys");
    await follow("Connect Four");
    await eventually(names).toEqual(position);
    await reload();
    expect(await names()).toEqual(position);
    await press("Undo");
    expect(await stones()).toEqual([0, 0]);
  });

  test("a full column says so, a double click plays one stone, and a damaged game is dropped", async () => {
    await enter("connect-four");
    await reloadWith("connect-four", { played: [1, 1, 1, 1, 1, 1] });
    await tab.page.keyboard.press("1");
    await meaning().toBe("Column 1 is full. Choose another.");
    expect(await tab.page.locator(".worth").first().textContent()).toBe("full");
    await columns(/^Column 4/).click();
    await eventually(stones).toEqual([4, 4]);
    // The second click of a double click, which comes after a quick reply.
    await tab.page.mouse.down({ clickCount: 2 });
    await tab.page.mouse.up({ clickCount: 2 });
    expect(await stones()).toEqual([4, 4]);
    for (const damage of [{ played: [1, 9] }, { v: 2, played: [1, 2] }]) {
      await reloadWith("connect-four", damage);
      expect(await stones()).toEqual([0, 0]);
    }
  });

  test("Grid can start, and its opening varies and is not undone", async () => {
    await enter("connect-four");
    await choose("Level", "Easy");
    await choose("Who starts", "Grid");
    await eventually(stones).toEqual([0, 1]);
    expect(await tab.page.getByRole("button", { name: "Undo" }).isDisabled()).toBe(true);
    const opening = await names();
    await eventually(async () => {
      await press("New game");
      await headline().toBe("Your move");
      return names();
    }).not.toEqual(opening);
  });

  test("the values of the opening are estimates, and stay on until they are turned off", async () => {
    await enter("connect-four");
    await choose("Thinking time", "0.01 s");
    await press("Column values");
    await meaning().toContain("All values are only estimates");
    expect(await columns(/only an estimate$/).count()).toBe(7);
    await meaning().toMatch(/^Column \d.* looks best/);
    expect(
      await columns(/the best: /)
        .locator(".is-best-column")
        .count(),
    ).toBeGreaterThan(0);
    await columns().first().press("Enter");
    await eventually(stones).toEqual([1, 1]);
    await meaning().toMatch(/^Grid played column \d\. Column \d.* looks best/);
    expect(await columns(/estimate$|proven/).count()).toBe(7);
    await press("Column values");
    expect(await columns(/estimate/).count()).toBe(0);
  });

  test.each(["You", "Grid"])("%s starts: careless play loses, and the last values say so", async (first) => {
    await enter("connect-four");
    await choose("Level", "Hard");
    await choose("Who starts", first);
    const settled = async () => {
      await headline().not.toBe("Grid is thinking…");
      return tab.page.locator(".headline").textContent();
    };
    while ((await settled()) === "Your move") await columns().first().click();
    await headline().toBe("Grid wins");
    expect(await tab.page.locator(".is-winning[data-owner=grid]").count()).toBeGreaterThanOrEqual(4);
    await press("Undo");
    await press("Column values");
    await eventually(() => columns().first().getAttribute("aria-label")).toMatch(/a proven loss in 1 move$/);
  });

  test.each(["Undo", "New game"])(
    "a reply that comes after %s is not played in the next position",
    async (name) => {
      const answers = await enterWithLateAnswers("connect-four");
      await tab.page.keyboard.press("1");
      await tab.page.keyboard.press("2");
      expect(await stones()).toEqual([1, 0]);
      await answers.sent();
      await press(name);
      await tab.page.keyboard.press("7");
      await answers.sent(2);
      await answers.deliver();
      expect(await stones()).toEqual([1, 0]);
      await answers.deliver();
      expect(await stones()).toEqual([1, 1]);
    },
  );

  test("a move is accepted while Grid weighs the columns, and Grid turns to its reply", async () => {
    await enter("connect-four");
    await choose("Thinking time", "3 s");
    await press("Column values");
    await meaning().toBe("Grid is weighing the columns…");
    await columns().last().click();
    await meaning().toMatch(/^Grid played column/);
    expect(await stones()).toEqual([1, 1]);
  });

  test("Grid takes up a move that leaving the room cut short", async () => {
    const answers = await enterWithLateAnswers("connect-four");
    await tab.page.keyboard.press("4");
    await answers.sent();
    await follow("Tour");
    await headline().toBe("Ready");
    await follow("Connect Four");
    await answers.sent(2);
    await answers.deliver(2);
    expect(await stones()).toEqual([1, 1]);
  });
});
