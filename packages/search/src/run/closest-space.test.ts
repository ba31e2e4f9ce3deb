import { expect, test } from "vitest";
import { aStar, branchAndBound, idaStar, lns, solve } from "../index.ts";

const ROWS = ["S....#..", ".###.#.G", ".....#..", "..#..#.."];
const STEPS = [
  [0, 1],
  [1, 0],
  [0, -1],
  [-1, 0],
];
const maze = {
  objective: "minimize",
  initial: [0, 0],
  actions: ([row, column]) =>
    STEPS.filter(([down, right]) => (ROWS[row + down]?.[column + right] ?? "#") !== "#"),
  apply: ([row, column], [down, right], spare) => Object.assign(spare ?? [], [row + down, column + right]),
  isGoal: ([row, column]) => ROWS[row][column] === "G",
  key: (state) => state,
  bound: ([row, column]) => Math.abs(row - 1) + Math.abs(column - 7),
};
const endOf = (problem, actions) =>
  actions.reduce((state, action) => problem.apply(state, action), problem.initial);

test.each([undefined, aStar(), idaStar(), branchAndBound(), lns()])(
  "a goal behind a wall gives the cheapest way to the nearest state: %#",
  (strategy) => {
    const { status, closest } = solve(maze, { closest: true, strategy, nodeLimit: 50_000 });
    expect([status === "optimal", closest.state, closest.actions.length]).toEqual([false, [1, 4], 5]);
    expect(endOf(maze, closest.actions)).toEqual(closest.state);
  },
);

test("a limit gives the best so far, for states that are numbers too", () => {
  const line = { objective: "minimize", initial: 0, actions: () => [-1, 1], apply: (at, by) => at + by };
  const far = { ...line, isGoal: (at) => at === 1e6, key: (at) => at, bound: (at) => Math.abs(1e6 - at) };
  const closestAfter = (nodeLimit) => solve(far, { closest: true, strategy: aStar(), nodeLimit }).closest;
  expect([0, 3].map(closestAfter)).toEqual([
    { state: 0, actions: [] },
    { state: 3, actions: [1, 1, 1] },
  ]);
});

test("it needs a bound, and is absent beside a plan or unless asked for", () => {
  expect(() => solve({ ...maze, bound: undefined }, { closest: true })).toThrow("closest needs a bound");
  expect(solve({ ...maze, initial: [0, 6] }, { closest: true })).not.toHaveProperty("closest");
  expect(solve(maze)).not.toHaveProperty("closest");
});
