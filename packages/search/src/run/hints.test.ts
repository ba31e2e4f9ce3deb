import { expect, test } from "vitest";
import { graph } from "../graphs.fixture.ts";
import { beam, builtInStrategies, dfs, missingFor, solve, solveOrThrow } from "../index.ts";

const lattice = {
  objective: "minimize",
  initial: [0, 0],
  actions: () => [0, 1],
  apply: (at, axis) => at.with(axis, at[axis] + 1),
  isGoal: ([x, y]) => x === 90 && y === 90,
};
const mentions = (text) => [expect.stringContaining(text)];

test.each([
  ["a lattice", lattice, { nodeLimit: 500 }],
  [
    "a cycle",
    { ...lattice, initial: 0, apply: (n) => 1 - n, isGoal: () => false },
    { strategy: dfs(), memoryLimitBytes: 4e6 },
  ],
])("a search of %s with no key says that it meets the same states", (_, problem, options) => {
  expect(solve(problem, options).hints[0]).toContain("key: (state) => state");
});

test("so does its progress", () => {
  const controller = new AbortController();
  const onProgress = ({ hints }) => hints && controller.abort();
  expect(solve(lattice, { onProgress, signal: controller.signal }).stoppedBy).toBe("signal");
});

test.each([
  ["a tree, in rounds", { ...lattice, initial: 1, apply: (n, bit) => 2 * n + bit, isGoal: () => false }],
  [
    "a chain, in rounds",
    { ...lattice, initial: 1, actions: () => [1], apply: (n) => n + 1, isGoal: () => false },
  ],
  [
    "states that are no plain data",
    { ...lattice, initial: new Date(0), apply: () => new Date(0), isGoal: () => false },
  ],
  ["a problem with a key", { ...lattice, key: String }],
  ["a search that ends", { ...lattice, isGoal: ([x, y]) => x === 4 && y === 4 }],
])("there is no such hint for %s", (_, problem) => {
  expect(`${solve(problem, { nodeLimit: 3000 }).hints}`).not.toContain("key");
});

test.each(builtInStrategies())("$name does not take a tree for a graph", (strategy) => {
  const tree = {
    ...lattice,
    initial: [],
    actions: () => [0, 1, 2],
    apply: (path, move) => [...path, move],
    step:
      strategy.name === "iterative-deepening"
        ? undefined
        : (path, move) => 1 + ((7 * path.length + move * (path.at(-1) ?? 1)) % 5),
    isGoal: (path) => path.length === 40,
  };
  const hints = missingFor(tree, strategy).length === 0 && solve(tree, { strategy, nodeLimit: 30_000 }).hints;
  expect(`${hints}`).not.toContain("same states");
});

test("a blind search that a limit ends is told what would guide it", () => {
  const sorted = [...Array(12).keys()];
  const pancakes = {
    objective: "minimize",
    initial: [0, 2, 4, 1, 6, 3, 8, 11, 5, 10, 7, 9],
    actions: () => sorted.slice(1).map((at) => at + 1),
    apply: (stack, count) => [...stack.slice(0, count).reverse(), ...stack.slice(count)],
    isGoal: (stack) => stack.join() === sorted.join(),
    key: (stack) => stack,
  };
  const hintsOf = (more) => solve({ ...pancakes, ...more }, { nodeLimit: 2000 }).hints;
  expect(hintsOf({})).toEqual([expect.stringMatching(/add reversible.*add a bound/)]);
  expect(hintsOf({ reversible: { goals: [sorted] } })).toEqual(mentions("withPatterns"));
  expect(`${hintsOf({ bound: () => 0 })}`).not.toMatch(/reversible|dead end/);
});

test("a search that ends with no plan says how far it got, and what to try", () => {
  const digits = {
    objective: "minimize",
    initial: "",
    actions: (text) => (text.length < 30 ? [0, 1] : []),
    apply: (text, bit) => text + bit,
    isGoal: () => false,
  };
  const hintsOf = (problem) => solve(problem, { nodeLimit: 3000 }).hints;
  expect(hintsOf(digits)).toEqual([expect.stringMatching(/longest run had 30 legal moves.*add a bound/)]);
  const isGoal = (text) => text.length === 30;
  expect(hintsOf({ ...digits, isGoal, value: () => Infinity })).toEqual(mentions("value ruled out"));
  expect(hintsOf({ ...digits, isGoal })).toBeUndefined();
});

test("a near goal that takes every state to prove suggests a bound of 0", () => {
  const line = {
    objective: "minimize",
    initial: 0,
    actions: (n) => (n < 2000 ? [1, 2] : []),
    apply: (n, by) => n + by,
    step: (_, by) => by,
    isGoal: (n) => n === 3,
    key: (n) => n,
  };
  expect(solve(line)).toMatchObject({ status: "optimal", hints: mentions("bound: () => 0") });
  expect(solve({ ...line, bound: () => 0 })).toSatisfy(
    ({ hints, stats }) => hints === undefined && stats.expanded < 5,
  );
  expect(solve({ ...line, step: (n, by) => (n === 1000 ? -1 : by) }).hints).toBeUndefined();
});

test("solveOrThrow gives the proven plan, or says why there is none", () => {
  expect(solveOrThrow(graph("S→G:2")).score).toBe(2);
  expect(() => solveOrThrow(graph("S→G:Infinity"))).toThrow("no solution");
  expect(() => solveOrThrow(lattice, { nodeLimit: 500 })).toThrow(
    /found no plan: nodeLimit was reached\. The search keeps/,
  );
  expect(() => solveOrThrow(graph("S→A:1, S→B:2, A→G:9, B→G:1"), { strategy: beam({ width: 1 }) })).toThrow(
    "score of 10, but no proof: beam is not exact",
  );
  expect(() => solveOrThrow(graph("S→A:1, A→S:-2, A→G:3", { bound: undefined }))).toThrow(
    expect.objectContaining({ result: expect.objectContaining({ unbounded: true }) }),
  );
});
