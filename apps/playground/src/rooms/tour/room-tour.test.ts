import { solve } from "@grid/search";
import { expect, test } from "vitest";
import { describeInChromium, goBack, press, shows, tab } from "../../browser.fixture.ts";
import {
  choose,
  enter,
  enterWithLateAnswers,
  eventually,
  follow,
  headline,
  meaning,
  pressTwice,
  readFigure,
  reload,
  reloadWith,
} from "../rooms.fixture.ts";
import { tourProblem } from "./problem.ts";
import { randomTowns } from "./towns.ts";

/** The travel of the tour that is on the map. */
const drawnTravel = () =>
  tab.page
    .locator(".road")
    .evaluateAll((roads) => roads.reduce((sum, road) => sum + Math.ceil(road.getTotalLength() - 1e-4), 0));

describeInChromium("the tour", () => {
  test("a small map is proven, and its best tour is drawn", async () => {
    const { score } = solve(tourProblem(randomTowns(20, 1)));
    await enter("tour");
    await choose("Towns", "20");
    await press("Search");
    await headline().toBe(`${score} · optimal`);
    expect([await drawnTravel(), await readFigure("Bound"), await readFigure("Gap")]).toEqual([
      score,
      score,
      0,
    ]);
    await tab.page
      .getByRole("img", { name: `the best tour takes ${score} and the bound is ${score}` })
      .waitFor();
    expect(await tab.page.locator(".town text").allTextContents()).toEqual(
      Array.from({ length: 19 }, (_, index) => `${index + 1}`),
    );
    expect(await tab.page.locator(".direction").count()).toBe(20);
    await tab.page.setViewportSize({ width: 700, height: 900 });
    await eventually(() =>
      tab.page.locator(".gap-chart svg").evaluate((chart) => chart.viewBox.baseVal.width),
    ).toBeGreaterThan(600);
    await reload();
    await headline().toBe(`${score} · optimal`);
    await reloadWith("tour-20-1", { tour: [1, 2, 99] });
    await headline().toBe("Ready");
  });

  test("the address holds the map, and one that cannot be read is refused", async () => {
    await enter("tour");
    await choose("Towns", "40");
    await press("New map");
    expect(tab.page.url()).toBe(`${tab.address}#/tour?v=1&towns=40&map=2`);
    const travel = await drawnTravel();
    await press("New map");
    await enter("tour?v=1&towns=40&map=2");
    await eventually(drawnTravel).toBe(travel);
    await enter("tour?v=2&towns=40&map=2");
    await meaning().toBe("The link cannot be read: expected a link in format 1, found 2.");
    await enter("tour?v=1&towns=4000&map=2");
    await meaning().toContain("expected one of 20, 40, 60, 80, found 4000");
  });

  test("the tour improves and the gap narrows, Stop keeps the best, and Continue goes on from it", async () => {
    const answers = await enterWithLateAnswers("tour");
    await choose("Towns", "80");
    const first = await readFigure("Best");
    await press("Search");
    await follow("Tour");
    await meaning().toContain("for at most 60 s");
    const next = async (name) => {
      await answers.sent();
      await answers.deliver();
      return readFigure(name);
    };
    await eventually(() => next("Gap")).toBeGreaterThan(0);
    const gap = await readFigure("Gap");
    await eventually(() => next("Gap")).toBeLessThan(gap);
    await eventually(() => next("Best")).toBeLessThan(first);
    await answers.sent();
    await pressTwice("Stop");
    await answers.deliver();
    await headline().toBe(`${await drawnTravel()} · best so far, not proven`);
    await meaning().toContain(`none below ${await readFigure("Bound")}.`);
    const [best, bound] = [await readFigure("Best"), await readFigure("Bound")];
    await reload();
    await headline().toBe(`${best} · best so far, not proven`);
    await press("Continue");
    expect(await next("Best")).toBeLessThanOrEqual(best);
    expect(await readFigure("Bound")).toBeGreaterThanOrEqual(bound);
  });

  test("leaving stops the search, and its result is there on the way back", async () => {
    await enterWithLateAnswers("tour");
    await press("New map");
    await press("Search");
    const best = await readFigure("Best");
    await follow("2048");
    await headline().toBe("Your move");
    await follow("Tour");
    await headline().toBe(`${best} · best so far, not proven`);
  });

  test("Back undoes New map", async () => {
    await enterWithLateAnswers("tour");
    await press("Search");
    await press("New map");
    await headline().toBe("Ready");
    await goBack();
    await shows("#room").toContain("Map 1.");
  });

  test("a late report is not drawn on a new map", async () => {
    const answers = await enterWithLateAnswers("tour");
    await press("Search");
    await answers.sent();
    await press("New map");
    const travel = await drawnTravel();
    await answers.deliver();
    await headline().toBe("Ready");
    expect([await drawnTravel(), await readFigure("Best")]).toEqual([travel, travel]);
  });
});
