import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { build, graph, shapes } from "../graphs.fixture.ts";
import { bellmanFord, bidirectional, goalDistances, scorePlan, solve } from "../index.ts";
import { randomSwaps, seeds } from "./rings.fixture.ts";

const bestFrom = (problem, initial) =>
  solve({ ...problem, initial }, { strategy: bellmanFord() }).score ?? Infinity;

function expectExact(problem, states) {
  const table = goalDistances(problem);
  for (const initial of states) {
    const best = bestFrom(problem, initial);
    expect(table.get(initial) ?? Infinity).toBeCloseTo(best);
    const actions = [];
    for (let state = initial; table.bestAction(state) !== undefined && actions.length <= table.size; ) {
      actions.push(table.bestAction(state));
      state = problem.apply(state, actions.at(-1));
    }
    if (best === Infinity) expect(actions).toEqual([]);
    else {
      expect(scorePlan({ ...problem, initial }, actions)).toMatchObject({
        isComplete: true,
        score: expect.closeTo(best),
      });
      expect(table.get(table.farthest)).toBeGreaterThanOrEqual(table.get(initial));
    }
  }
}

test("scores and best moves are those of a search, forward or backward", () => {
  const fits = (shape) => {
    const edges = shape.edges.map(([from, to, cost]) => [from, to, Math.abs(cost)]);
    const uses = { key: true, backward: shape.uses.backward };
    const goals = shape.goals ?? [1];
    const { problem } = build({
      ...shape,
      objective: "minimize",
      maxDepth: undefined,
      heights: undefined,
      edges,
      goals,
      uses,
    });
    const all = seeds(shape.size).map((node) => ({ node }));
    expectExact(problem, uses.backward ? all : [problem.initial]);
  };
  fc.assert(fc.property(shapes, fits), { seed: 1, numRuns: 600 });
});

test("so they are with reversible, which also gives a search from both ends the best plan", () => {
  for (const seed of seeds(300)) {
    const problem = randomSwaps(seed);
    expectExact(problem, [problem.initial, ...problem.reversible.goals]);
    const { score = Infinity, status } = solve(problem, { strategy: bidirectional() });
    expect([score, status], `seed ${seed}`).toEqual([
      bestFrom(problem, problem.initial),
      expect.stringMatching(/optimal|infeasible/),
    ]);
  }
});

test("a reversible plan is in the problem's own actions, though its key merges mirror images", () => {
  const line = { objective: "minimize", initial: -9, actions: () => [1, -1], apply: (at, by) => at + by };
  const result = solve({ ...line, isGoal: (at) => at === 0, key: Math.abs, reversible: { goals: [0] } });
  expect(result).toMatchObject({ strategy: "bidirectional", actions: Array(9).fill(1) });
});

test("a reversible with no goals is passed over, with a warning", () => {
  const warn = vi.spyOn(console, "warn").mockImplementation(() => undefined);
  expect(solve({ ...randomSwaps(1), reversible: true }).strategy).toBe("bfs");
  expect(warn.mock.calls).toEqual([[expect.stringContaining("reversible: { goals")]]);
  warn.mockRestore();
});

test("going forward, it tells a state with no plan from one that it does not cover", () => {
  const table = goalDistances(graph("S→A:1, A→G:2, S→B:1, C→G:1"));
  expect([..."SABGC"].map(table.get)).toEqual([3, 2, Infinity, 0, undefined]);
  expect([table.size, table.farthest]).toEqual([4, "S"]);
});

test.each([
  [graph("S→G:1", { key: undefined, maxDepth: 3 }), {}, "needs key, and no maxDepth"],
  [graph("S→A:-1, A→G:1"), {}, "0 or more"],
  [graph("S→A:1, A→G:1"), { nodeLimit: 1 }, "nodeLimit was reached"],
  [graph("S→A:1, A→G:1"), { memoryLimitBytes: 100 }, "memoryLimitBytes was reached"],
])("it throws what it cannot finish: %#", (problem, limits, message) => {
  expect(() => goalDistances(problem, limits)).toThrow(message);
});
