import { afterEach, expect, test, vi } from "vitest";
import { count, solve } from "../index.ts";

const line = {
  objective: "minimize",
  initial: 0,
  actions: () => [1],
  apply: (at) => at + 1,
  isGoal: (at) => at === 3,
};

class Line {
  objective = "minimize";
  initial = 0;
  actions = line.actions;
  apply = line.apply;
  isGoal = line.isGoal;
  hash(at) {
    return at;
  }
}

function warningsOf(work) {
  const warn = vi.spyOn(console, "warn").mockImplementation(() => undefined);
  work();
  work();
  return warn.mock.calls.flat();
}

afterEach(() => vi.restoreAllMocks());

test.each([
  ["timeLimitMs", line, { timeLimit: 5 }],
  ["nodeLimit", line, { maxNodes: 1 }],
  ["maxDepth", line, { depth: 1 }],
  ["solveParallel", line, { checkpoint: "deep.grid" }],
  ["bound", { ...line, heuristic: () => 0 }, {}],
  ["step", { ...line, cost: () => 2 }, {}],
  ["value", { ...line, evaluate: () => 2 }, {}],
  ["key", new Line(), {}],
])("a misspelt %s is named once, and changes nothing", (real, problem, options) => {
  const warnings = warningsOf(() => expect(solve(problem, options).score).toBe(3));
  expect(warnings).toEqual([expect.stringContaining(`Did you mean ${real}`)]);
});

test("a count warns too", () => {
  expect(warningsOf(() => count(line, { timeout: 5 }))).toEqual([expect.stringContaining("timeLimitMs")]);
});

test("other names, and those beside the real one, are silent", () => {
  const problem = { ...line, title: "a line", estimate: () => 0, bound: () => 0 };
  expect(warningsOf(() => solve(problem, { label: "x", maxTime: 1, timeLimitMs: 1e6 }))).toEqual([]);
});
