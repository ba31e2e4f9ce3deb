import fc from "fast-check";
import { expect, test } from "vitest";
import { build, graph, play, shapes } from "../graphs.fixture.ts";
import { scorePlan, solve } from "../index.ts";

const move = (from, to, cost) => ({ cost, to, from });
const problem = graph("S→A:2, S→B:Infinity, A→G:3, A→A:0, G→S:1", {
  maxDepth: 3,
  value: (state) => (state === "A" ? 10 : 0),
});
const [toA, stay, toGoal] = [move("S", "A", 2), move("A", "A", 0), move("A", "G", 3)];

test.each([
  [
    "a whole plan",
    [toA, toGoal],
    { states: ["S", "A", "G"], steps: [2, 3], score: 5, isComplete: true, illegalAt: undefined },
  ],
  ["an unfinished one", [toA], { score: 12, isComplete: false, illegalAt: undefined }],
  ["a move that is not listed", [toA, toA], { states: ["S", "A"], isComplete: false, illegalAt: 1 }],
  ["an impossible move", [move("S", "B", Infinity)], { illegalAt: 0 }],
  ["a move after the goal", [toA, toGoal, move("G", "S", 1)], { score: 5, isComplete: false, illegalAt: 2 }],
  ["a move past maxDepth", [toA, stay, stay, toGoal], { illegalAt: 3 }],
])("%s", (_, plan, expected) => {
  expect(scorePlan(problem, plan)).toMatchObject(expected);
});

test.each([
  [new Set([1, [2]]), new Set([[2], 1]), true],
  [new Map([["a", 1]]), new Map([["a", 2]]), false],
  [Uint8Array.of(1, 2), Uint8Array.of(1, 2), true],
  [[[1], [2]], [[1, 2], []], false],
  [[], {}, false],
  [{ a: undefined }, { b: undefined }, false],
  [new Date(1), new Date(2), false],
])("actions are matched by content: %o and %o", (listed, given, isSame) => {
  const single = { objective: "maximize", initial: 0, actions: () => [listed], apply: (n) => n + 1 };
  expect(scorePlan(single, [given]).isComplete).toBe(isSame);
});

test("it scores a plan as the search does", () => {
  const law = fc.property(shapes, (shape) => {
    const made = build(shape);
    const { actions } = solve(made.problem);
    if (actions)
      expect(scorePlan(made.problem, actions)).toMatchObject({
        score: play(made.problem, actions).score,
        isComplete: true,
      });
  });
  fc.assert(law, { seed: 1, numRuns: 300 });
});
