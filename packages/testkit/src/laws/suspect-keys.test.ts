import { expect, test } from "vitest";
import { checkProblem } from "../index.ts";

const SIDE = 400;
const WAYS = [
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
];

/** A field too large to see whole. Its far corner is the goal. */
const field = (key) => ({
  objective: "minimize",
  initial: { x: 0, y: 0 },
  actions: ({ x, y }) => WAYS.filter(([dx, dy]) => [x + dx, y + dy].every((at) => at >= 0 && at <= SIDE)),
  apply: ({ x, y }, [dx, dy]) => ({ x: x + dx, y: y + dy }),
  isGoal: ({ x, y }) => x === SIDE && y === SIDE,
  bound: ({ x, y }) => 2 * SIDE - x - y,
  key,
});

test("a key that forgets something is found where no sampled future is exact", () => {
  const forgetful = field(({ x, y }) => (x + y < 3 ? "near home" : [x, y]));
  const [finding] = checkProblem(forgetful, { maxMoves: 5000 }).findings;
  expect(finding).toMatchObject({ method: "key", values: [2 * SIDE, 2 * SIDE - 2] });
});

test.each([
  ["mirror images", ({ x, y }) => [Math.min(x, y), Math.max(x, y)]],
  ["unlike states with equal futures", ({ x, y }) => (x + y === 4 ? "four steps out" : [x, y])],
])("a key that merges %s is sound", (_, key) => {
  expect(checkProblem(field(key), { maxMoves: 5000 }).findings).toEqual([]);
});
