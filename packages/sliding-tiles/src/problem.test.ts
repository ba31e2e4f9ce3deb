import { seededRandom } from "@grid/puzzle";
import { idaStar, reachable, replay, solve } from "@grid/search";
import { assertSound, checkProblem } from "@grid/testkit";
import { expect, test } from "vitest";
import plugin, { slidingTiles, tilesOf } from "./index.ts";

const sorted = (size) => [...Array(size * size).keys()];
const prepared = (problem) =>
  Array.from(problem.prepare({ memoryLimitBytes: Infinity, timeLimitMs: Infinity })) && problem;

test("the 8-puzzle has 181,440 states, and no heuristic overestimates on any", () => {
  const problem = prepared(slidingTiles(sorted(3), { heuristic: "patterns" }));
  const states = [...reachable({ ...problem, isGoal: undefined })];
  expect([states.length, states.at(-1).depth]).toEqual([181_440, 31]);
  expect(
    states.filter(
      ({ state, depth }) => problem.bound(state) > depth || problem.bound(state) < state.manhattan,
    ),
  ).toEqual([]);
});

test.each([
  ["patterns", 2],
  ["patterns", 3],
  ["patterns", 4],
  ["patterns", 5],
  ["large-patterns", 4],
])("%s find the plan that the Manhattan distance does, at size %i", (heuristic, size) => {
  const random = seededRandom(size);
  let compared = 0;
  for (let round = 0; round < 30; round++) {
    const goal = round % 2 ? "blank-last" : "blank-first";
    const text = plugin.generate(random, { size, goal });
    const plain = solve(plugin.parse(text, { goal, heuristic: "manhattan" }), {
      strategy: idaStar(),
      nodeLimit: 300_000,
    });
    if (plain.status !== "optimal") continue;
    const problem = plugin.parse(text, { goal, heuristic });
    expect(solve(problem, { strategy: idaStar() }).actions).toEqual(plain.actions);
    expect(tilesOf(replay(problem, plain.actions).at(-1))).toEqual(
      goal === "blank-last" ? [...sorted(size).slice(1), 0] : sorted(size),
    );
    if (++compared === 1) assertSound(checkProblem(problem, { maxMoves: 3000 }));
  }
  expect(compared).toBeGreaterThan(15);
});

test("parity says which boards can be solved", () => {
  const solvable = new Set(
    [...reachable({ ...slidingTiles(sorted(2)), isGoal: undefined })].map(({ state }) =>
      tilesOf(state).join(),
    ),
  );
  const random = seededRandom(1);
  for (let round = 0; round < 100; round++) {
    const tiles = random.shuffle(sorted(2));
    expect(solve(slidingTiles(tiles)).status).toBe(solvable.has(tiles.join()) ? "optimal" : "infeasible");
  }
  expect(solve(slidingTiles(sorted(5).with(1, 2).with(2, 1)))).toMatchObject({
    status: "infeasible",
    stats: { expanded: 0 },
  });
});

test("bad boards are refused", () => {
  expect(() => slidingTiles([0, 1, 2])).toThrow("4, 9, 16 or 25 tiles");
  expect(() => plugin.split("0 1 2 3\n0 1 2 2")).toThrow("line 2");
});
