import { readFileSync } from "node:fs";
import { seededRandom } from "@grid/puzzle";
import { solve } from "@grid/search";
import { expect, test } from "vitest";
import puzzle from "../docs/examples/time-windows.ts";

const solved = (text) => solve(puzzle.parse(text, {}));

/** The least travel over every order of the towns, or Infinity. */
function bruteForce(travel, windows, left, town = 0, time = windows[0][0]) {
  const options = (left.length > 0 ? left : [0]).map((to) => {
    const arrival = Math.max(time + travel[town][to], windows[to][0]);
    if (arrival > windows[to][1]) return Infinity;
    const rest = left.filter((other) => other !== to);
    return travel[town][to] + (to === 0 ? 0 : bruteForce(travel, windows, rest, to, arrival));
  });
  return Math.min(...options);
}

test.each(puzzle.examples)("$name has the score that it states", ({ input, score }) => {
  expect(solved(input)).toMatchObject({ status: "optimal", score });
});

test("agrees with brute force where times are asymmetric and detours pay", () => {
  const random = seededRandom(1);
  const statuses = new Set();
  for (let round = 0; round < 200; round++) {
    const towns = [...Array(random.integer(2, 6)).keys()];
    const travel = towns.map(() => towns.map(() => random.integer(0, 20)));
    const windows = towns.map((town) => {
      const opens = random.integer(0, town === 0 ? 5 : 40);
      return [opens, opens + random.integer(0, town === 0 ? 150 : 40)];
    });
    const result = solved([[towns.length], ...travel, ...windows].map((row) => row.join(" ")).join("\n"));
    expect(result.score ?? Infinity).toBe(bruteForce(travel, windows, towns.slice(1)));
    statuses.add(result.status);
  }
  expect(statuses).toEqual(new Set(["optimal", "infeasible"]));
});

test.each([1, 2, 7])("a random case of %i towns has a plan, even with the narrowest windows", (towns) => {
  expect(solved(puzzle.generate(seededRandom(towns), { towns, window: 0 })).status).toBe("optimal");
});

test("the sample is a random case", () => {
  const sample = readFileSync(new URL("../docs/examples/time-windows.txt", import.meta.url), "utf8");
  expect(sample).toContain(puzzle.generate(seededRandom(6), { towns: 28, window: 240 }));
});

test("reads comments, decimals and any whitespace", () => {
  const text =
    "# 2 towns\r\n2\r\n0\t1.50  \r\n\r\n  2.25 0 # back\r\n0   9\r\n1.5 1.5\r\n# Sum of service times: 7\r\n";
  expect(solved(text).score).toBe(3.75);
});

test("rounding does not close a window", () => {
  expect(solved("3\n0 0.1 9\n9 0 0.2\n1 9 0\n0 9\n0 0.1\n0 0.3").actions).toEqual([1, 2]);
});

test.each([
  ["0", /^line 1: expected the number of towns/],
  ["2\n0 -1\n1 0\n0 9\n0 9", /^line 2: expected the travel time from town 0 to town 1 .*found -1/],
  ["3\n0 1 99999999999999999999", /^line 2: expected the travel time from town 0 to town 2 .*found "9+"/],
  ["2\n0 1\n1 0\n0 9\n5 4", /^line 5: expected the time at which town 1 closes .*found 4/],
  ["2\n0 1\n1 0\n0 9", /expected the time at which town 1 opens .*found the end/],
  ["2\n0 1\n1 0\n0 9\n0 9\n7", /^line 6: expected the end of the input, found 7/],
])("refuses %j", (text, message) => {
  expect(() => puzzle.parse(text, {})).toThrow(message);
});
