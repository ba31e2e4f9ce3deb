import { solve } from "@grid/search";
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
  readFigure,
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
  });

  test("the tour improves and the gap narrows, and Stop keeps the best", async () => {
    const answers = await enterWithLateAnswers("tour");
    await choose("Towns", "80");
    const first = await readFigure("Best");
    await press("Search");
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
    await press("Stop");
    await answers.deliver();
    await headline().toBe(`${await drawnTravel()} · best so far, not proven`);
    await meaning().toContain(`none below ${await readFigure("Bound")}.`);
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
