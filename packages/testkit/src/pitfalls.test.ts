import { expect, test } from "vitest";
import { graphOf } from "./edges.fixture.ts";
import { checkProblem } from "./index.ts";

const methodsOf = (problem) => checkProblem(problem).findings.map(({ method }) => method);
const diamond = (unit) => [
  ["S", "A", unit],
  ["S", "B", unit],
  ["A", "G", 2 * unit],
  ["B", "G", 3 * unit],
];

test("an array that each call of actions refills is a fault, and a constant one is not", () => {
  const list = [];
  const { actions } = graphOf(diamond(1));
  const refill = (node) => {
    list.splice(0, list.length, ...actions(node));
    return list;
  };
  expect(checkProblem(graphOf([], { actions: refill })).findings).toMatchObject([
    { method: "actions", message: expect.stringContaining("Return a new array") },
  ]);
  const constant = diamond(1);
  expect(methodsOf(graphOf([], { actions: () => constant }))).toEqual([]);
  expect(methodsOf(graphOf([], { actions: (node) => refill(node).values() }))).toEqual([]);
});

test.each([
  ["isGoal", async (node) => node === "G"],
  ["undoes", async () => false],
  ["dominance", { group: () => 0, dominates: async () => false }],
])("an async %s is named", (method, member) => {
  expect(checkProblem(graphOf(diamond(1), { [method]: member })).findings).toMatchObject([
    { method, message: expect.stringContaining("must not be async") },
  ]);
});

test("other truthy answers are no fault", () => {
  expect(methodsOf(graphOf(diamond(1), { isGoal: (node) => node.match(/G/) }))).toEqual([]);
});

test.each([2 ** -60, 0.1, 2 ** 60])("wrong promises are found where costs are multiples of %d", (unit) => {
  const wrong = {
    bound: (node) => (node === "A" ? 3 * unit : 0),
    key: (node) => (node === "B" ? "A" : node),
    dominance: { group: () => 0, dominates: (a, b) => a === "B" && b === "A" },
  };
  expect(methodsOf(graphOf(diamond(unit), wrong)).sort()).toEqual(["bound", "dominance", "key"]);
});

test.each([
  [[-0.1, -0.2, 0.3], 1],
  [[-0.1, -0.2, 0.3], 2 ** -60],
  [[1e8 + 0.1, -1e8, -0.1], 1],
  [[1e8 + 0.1, -1e8, -0.1], 2 ** -60],
])("costs that cancel are no fault: %j times %d", (costs, unit) => {
  const edges = costs.map((cost, index) => ["SAB"[index], "ABG"[index], cost * unit]);
  const withBound = (bound) => graphOf(edges, { bound: (node) => (node === "S" ? bound : -Infinity) });
  expect(methodsOf(withBound(0))).toEqual([]);
  expect(methodsOf(withBound(0.01 * unit))).toEqual(["bound"]);
});
