import { describe, expect, test } from "vitest";
import { forwardStrategies, graph } from "./graphs.fixture.ts";
import { missingFor, solve, solveAsync } from "./index.ts";

const chain = (length, rest = {}) => ({
  objective: "minimize",
  initial: 0,
  actions: () => [1],
  apply: (state) => state + 1,
  isGoal: (state) => state === length,
  key: (state) => state,
  bound: () => 0,
  ...rest,
});

const stages = (loops, rest = {}) => ({
  objective: "maximize",
  initial: 0,
  actions: (stage) => (stage === 40 ? [] : stage === 39 && loops ? ["stay", 0, 1] : [0, 2 ** (39 - stage)]),
  apply: (stage, action) => (action === "stay" ? stage : stage + 1),
  step: (_, action) => (action === "stay" ? 0 : action),
  key: (stage) => stage,
  bound: () => 2 ** 41,
  ...rest,
});

const knapsack = (items, room) => ({
  objective: "maximize",
  initial: { item: 0, room },
  actions: ({ item, room }) =>
    item === items.length ? [] : items[item][1] <= room ? [true, false] : [false],
  apply: ({ item, room }, take) => ({ item: item + 1, room: take ? room - items[item][1] : room }),
  step: ({ item }, take) => (take ? items[item][0] : 0),
  key: ({ item, room }) => `${item} ${room}`,
  bound: ({ item }) => 10 * (items.length - item),
  dominance: { group: () => 0, dominates: (a, b) => a.item <= b.item && a.room >= b.room },
});

/** Two states with these keys; only the second leads on to the goal. */
const twins = (first, second) => ({
  ...graph("S→A:1, S→B:1, A→Z:1, B→G:1", { unit: true }),
  key: (state) => ({ A: first, B: second })[state] ?? state,
});

const cases = [
  ["the memo heeds the moves left", graph("S→B:0, B→C:0, C→X:0, S→A:1, A→X:1, X→G:1", { maxDepth: 3 }), 3],
  ["the memo heeds the score so far", graph("S→X:5, S→A:1, A→X:1, X→G:1"), 3],
  ["a cycle of cost zero ends", graph("0→1:1, 1→1:0, 1→2:1"), 2, ["dfs"]],
  ["a closed state is reopened", graph("S→A:3, S→B:1, B→A:1, A→G:3", { bounds: { B: 4 } }), 5],
  ["so is a chain of them", graph("A→B:3, B→C:3, C→D:3, A→C:8, A→D:10", { bounds: { A: 9, B: 6 } }), 9],
  ["a cheaper way to a queued state is kept", graph("a→b:4, a→c:6, a→d:1, d→c:1, c→b:1", { goal: "b" }), 3],
  ["a deep plan needs no call stack", chain(200_000), 200_000],
  ["the start may be a goal", chain(0), 0],
  ['1 is not "1"', twins(1, "1"), 2],
  ["1 is not 1n", twins(1, 1n), 2],
  ["large keys stay apart", twins(2 ** 53, 2 ** 53 + 2), 2],
  ["fractions stay apart", twins(0.5, 0.25), 2],
  ["negative steps count", graph("S→G:2, S→A:3, A→G:-2", { bound: undefined }), 1, ["dijkstra"]],
  ["what was learnt inside a cycle is not cached", graph("S→A:5, A→B:0, B→A:0, A→G:1, S→B:0"), 1, ["dfs"]],
  [
    "a state does not dominate its descendant",
    knapsack(
      [
        [1, 5],
        [10, 5],
      ],
      5,
    ),
    10,
  ],
  ["an impossible move is no solution", graph("S→G:Infinity"), undefined],
  [
    "a ring with no goal is infeasible",
    chain(-1, { apply: (state) => (state + 1) % 3000 }),
    undefined,
    ["dfs"],
  ],
];

const endless = chain(-1, {
  actions: () => [1, 2],
  apply: (state, action) => (2 * state + action) % (2 ** 50 - 27),
});
const climbing = { ...endless, objective: "maximize", isGoal: undefined, bound: () => Infinity };

describe.each(forwardStrategies())("$name", (strategy) => {
  const fits = (problem) => missingFor(problem, strategy).length === 0;

  test.each(cases.filter(([, problem, , except]) => fits(problem) && !except?.includes(strategy.name)))(
    "%s",
    (_, problem, score) => {
      const result = solve(problem, { strategy });
      expect([result.status, result.score]).toEqual([score === undefined ? "infeasible" : "optimal", score]);
      if (!problem.step) expect(result.actions?.length).toBe(score);
    },
  );

  test.each([
    [{ timeLimitMs: 20 }, "time"],
    [{ nodeLimit: 500 }, "nodes"],
    [{ signal: AbortSignal.abort() }, "signal"],
  ])("a limit is not a proof: %o", (limit, stoppedBy) => {
    expect(solve(endless, { strategy, ...limit })).toMatchObject({ status: "unknown", stoppedBy });
  });

  test("a second run gives the same result", () => {
    const problem = graph("S→A:1, S→B:1, A→G:1, B→G:1", { unit: true });
    const [first, second] = [1, 2].map(() => solve(problem, { strategy }));
    expect({ ...second, stats: second.stats.expanded }).toEqual({ ...first, stats: first.stats.expanded });
  });

  if (fits(graph("S→G:1"))) {
    test.each([
      ["step", NaN],
      ["step", -Infinity],
      ["value", NaN],
      ["value", "3"],
    ])("%s may not return %s", (method, bad) => {
      expect(() => solve(graph("S→G:1", { [method]: () => bad }), { strategy })).toThrow(
        `${method}() must return`,
      );
    });
  }

  if (fits(climbing)) {
    test("an aborted search keeps its best plan", async () => {
      const controller = new AbortController();
      const scores = [];
      const onImprove = ({ score }) => scores.push(score) === 3 && setTimeout(() => controller.abort());
      const result = await solveAsync(climbing, { strategy, signal: controller.signal, onImprove });
      expect(result).toMatchObject({ status: "feasible", stoppedBy: "signal", score: scores.at(-1) });
      expect(result.actions).toHaveLength(result.score);
    });

    test("a million items under a time limit give a plan", () => {
      const items = Array.from({ length: 1e6 }, (_, i) => [1 + (i % 10), 1 + (i % 7)]);
      expect(solve(knapsack(items, 2e6), { strategy, timeLimitMs: 150 }).status).toBe("feasible");
    });
  }

  if (fits(stages(false)) && strategy.name !== "dfs") {
    test.each([false, true])(
      "forty stages take no more than dynamic programming (self-loop: %s)",
      (loops) => {
        const result = solve(stages(loops), { strategy, nodeLimit: 3000 });
        expect(result).toMatchObject({ status: "optimal", score: 2 ** 40 - 1 });
      },
    );
  }
});
