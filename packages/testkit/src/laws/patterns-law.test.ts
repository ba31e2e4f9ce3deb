import { withPatterns } from "@grid/search";
import { expect, test } from "vitest";
import { checkProblem } from "../index.ts";

const SORTED = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11];
const pancakes = {
  objective: "minimize",
  initial: [0, 2, 4, 1, 6, 3, 8, 11, 5, 10, 7, 9],
  actions: () => SORTED.slice(1).map((at) => at + 1),
  apply: (stack, count) => [...stack.slice(0, count).reverse(), ...stack.slice(count)],
  isGoal: (stack) => stack.every((size, place) => size === place),
  key: (stack) => stack,
  reversible: { goals: [SORTED] },
};
const keeping = (...sizes) => ({ blur: (stack) => stack.map((size) => (sizes.includes(size) ? size : -1)) });
const findingsOf = (problem) => checkProblem(problem, { maxMoves: 3000 }).findings;

test("sound promises give no finding", () => {
  expect(findingsOf(withPatterns(pancakes, [keeping(0, 1, 2), keeping(9, 10, 11)]))).toEqual([]);
});

test.each([
  ["reversible", "isGoal does not hold", { ...pancakes, reversible: { goals: [pancakes.initial] } }],
  ["reversible", "not among its goals", { ...pancakes, initial: SORTED, reversible: { goals: [] } }],
  [
    "reversible",
    "undoes",
    { ...pancakes, actions: ([top]) => pancakes.actions().filter((count) => count !== top) },
  ],
  ["reversible", "undoing it costs", { ...pancakes, step: ([top]) => 1 + top }],
  [
    "patterns",
    "patterns[1] has no move",
    withPatterns(pancakes, [keeping(1), { blur: (stack) => stack.map((size, at) => (at < 2 ? size : -1)) }]),
  ],
  ["patterns", "patterns[0] falls by 2", withPatterns(pancakes, [{ ...keeping(9, 10), step: () => 2 }])],
  ["patterns", "together", withPatterns(pancakes, [keeping(8, 9), keeping(10, 11)], { additive: true })],
])("a broken %s is found far from the goal: %s", (method, words, problem) => {
  expect(findingsOf(problem)).toContainEqual(
    expect.objectContaining({ method, message: expect.stringContaining(words) }),
  );
});
