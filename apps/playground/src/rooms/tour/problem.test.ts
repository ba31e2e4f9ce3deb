import { seededRandom } from "@grid/puzzle";
import { solve } from "@grid/search";
import { expect, test } from "vitest";
import { tourProblem } from "./problem.ts";
import { scheduleOf, travelOf } from "./schedule.ts";
import { firstTour, randomTowns } from "./towns.ts";

const SEEDS = Array.from({ length: 20 }, (_, seed) => seed);
const isInTime = (stops) => stops.every(({ town, time }) => time <= town.closes);
const ordersOf = (items) =>
  items.length === 0
    ? [[]]
    : items.flatMap((item, at) => ordersOf(items.toSpliced(at, 1)).map((rest) => [item, ...rest]));

/** Small maps have windows too wide to matter. These are narrow, and the first tour still meets them. */
function narrowed(towns, random) {
  const stops = scheduleOf(towns, firstTour(towns));
  return [stops.at(-1), ...stops.slice(0, -1)].map(({ town, time }, index) => ({
    ...town,
    opens: index === 0 ? 0 : Math.max(0, time - random.integer(0, 300)),
    closes: time + random.integer(0, 300),
  }));
}

test.each(SEEDS)("the proof for map %i agrees with trying every order", (seed) => {
  const towns = narrowed(randomTowns(7, seed), seededRandom(seed));
  const schedules = ordersOf(firstTour(towns)).map((tour) => scheduleOf(towns, tour));
  const { status, score, actions } = solve(tourProblem(towns));
  expect([status, score]).toEqual(["optimal", Math.min(...schedules.filter(isInTime).map(travelOf))]);
  expect(isInTime(scheduleOf(towns, actions))).toBe(true);
});

test.each(SEEDS)("the seed %i gives one map, whose first tour meets every window", (seed) => {
  const towns = randomTowns(40, seed);
  expect(towns).toEqual(randomTowns(40, seed));
  expect(isInTime(scheduleOf(towns, firstTour(towns)))).toBe(true);
});
