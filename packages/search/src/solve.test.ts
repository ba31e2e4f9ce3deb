import { expect, test } from "vitest";
import { forwardStrategies, graph } from "./graphs.fixture.ts";
import {
  aStar,
  beam,
  bfs,
  boundPruner,
  branchAndBound,
  dfs,
  dijkstra,
  dominancePruner,
  idaStar,
  memoizedDfs,
  missingFor,
  replay,
  solve,
} from "./index.ts";

const hash = (n) => (Math.imul(n ^ (n >>> 7), 0x9e3779b1) >>> 20) % 9;
const maze = (side, rest = {}) => ({
  objective: "minimize",
  initial: 0,
  actions: (cell) =>
    [cell - side, cell % side ? cell - 1 : -1, (cell + 1) % side ? cell + 1 : -1, cell + side].filter(
      (to) => to >= 0 && to < side * side,
    ),
  apply: (_, to) => to,
  step: (_, to) => 1 + hash(to),
  isGoal: (cell) => cell === side * side - 1,
  key: (cell) => cell,
  ...rest,
});

test("a misfit says what is missing and what fits", () => {
  const problem = graph("S→G:1", { key: undefined, bound: undefined });
  expect(() => solve(problem, { strategy: memoizedDfs() })).toThrow(
    /needs key\. These strategies fit: auto, dfs, dijkstra, beam, lns$/,
  );
  expect(() => solve(problem, { strategy: aStar() })).toThrow("needs bound");
  expect(() => solve(graph("S→G:-1"), { strategy: dijkstra() })).toThrow("met -1");
});

test.each([
  [{ objective: "min" }, {}, "objective must be"],
  [{ maxDepth: -1 }, {}, "maxDepth must be"],
  [{ apply: () => undefined }, {}, "apply() must return"],
  [{ key: () => [new Date()] }, {}, "holds an instance of Date"],
  [{ key() {} }, {}, "key() must return plain data that tells states apart"],
  [{ isGoal: async () => false }, {}, "isGoal() must return true or false, but returned a promise"],
  [{ apply: async (_, { to }) => to }, {}, "apply() must return the next state, but returned a promise"],
  [
    {
      dominance: { group: () => 0, dominates: async () => false },
      actions: (state) =>
        state === "S"
          ? [
              { to: "A", cost: 1 },
              { to: "B", cost: 1 },
            ]
          : [],
    },
    { strategy: dfs({ prune: [dominancePruner()] }) },
    "dominance.dominates() must return",
  ],
  [{ bound: () => Number.NaN }, {}, "bound() must return"],
  [{ step: undefined, isGoal: undefined }, {}, "needs isGoal, step or value"],
  [{}, { timeLimitMs: -1 }, "timeLimitMs must be"],
  [{}, { strategy: dfs }, "strategy must be"],
])("a bad problem or option is named: %o %o", (members, options, message) => {
  expect(() => solve(graph("S→A:1, A→G:1", members), options)).toThrow(message);
});

test("a class's methods keep their this", () => {
  class Counter {
    objective = "minimize";
    initial = 0;
    #target = 3;
    *actions() {
      yield 1;
    }
    apply(state, by) {
      return state + by;
    }
    isGoal(state) {
      return state === this.#target;
    }
  }
  expect(replay(new Counter(), solve(new Counter()).actions)).toEqual([0, 1, 2, 3]);
});

test("a plain object's methods keep their this, and any truthy answer is a goal", () => {
  const problem = {
    ...graph("S→A:1, A→G:1"),
    isGoal(state) {
      return state === this.initial ? 0 : state.match(/G/);
    },
  };
  const counting = {
    ...problem,
    calls: 0,
    bound() {
      return 0 * this.calls++;
    },
  };
  expect([solve(problem).score, solve(counting).score, counting.calls > 0]).toEqual([2, 2, true]);
});

test("equal bytes in different arrays, and 0 and -0, are one key", () => {
  for (const [a, b] of [
    [Uint8Array.of(1, 2), Uint8Array.of(1, 2)],
    [0, -0],
  ]) {
    const problem = graph("S→A:1, S→B:1, A→G:1, B→G:1", { key: (state) => ({ A: a, B: b })[state] ?? state });
    expect(solve(problem, { strategy: memoizedDfs() }).stats.memoHits).toBe(1);
  }
});

test("a user's pruner stacks with the others, and its cuts are counted", () => {
  const avoid = {
    name: "avoid",
    start: () => ({ floor: ({ state }) => (state === "A" ? Infinity : -Infinity) }),
  };
  const result = solve(graph("S→A:1, S→B:2, S→C:9, A→Z:1, B→G:1, C→G:1"), {
    strategy: dfs({ prune: [avoid, boundPruner()] }),
  });
  expect(result).toMatchObject({ score: 3, stats: { prunedBy: { avoid: 1, bound: 1 } } });
});

test("stopAt gives the first plan that good, and onImprove every one before", () => {
  const scores = [];
  const options = { strategy: dfs(), stopAt: 5, onImprove: ({ score }) => scores.push(score) };
  expect(solve(graph("S→G:9, S→G:7, S→G:4, S→G:1"), options)).toMatchObject({
    status: "feasible",
    score: 4,
    stoppedBy: "target",
  });
  expect(scores).toEqual([9, 7, 4]);
});

test("prepare runs under the limits, and reports its progress", () => {
  const controller = new AbortController();
  const seen = [];
  const problem = graph("S→G:1", {
    *prepare() {
      for (;;) yield { task: "waiting", done: 0.5 };
    },
  });
  const onProgress = ({ preparing }) => seen.push(preparing) && controller.abort();
  expect(solve(problem, { signal: controller.signal, onProgress })).toMatchObject({
    status: "unknown",
    stoppedBy: "signal",
  });
  expect(seen).toEqual([{ task: "waiting", done: 0.5 }]);
});

test("a full memo evicts, and a full frontier stops the search", () => {
  const acyclic = maze(40, {
    actions: (cell) =>
      maze(40)
        .actions(cell)
        .filter((to) => to > cell),
  });
  const limit = { memoryLimitBytes: 64_000 };
  expect(solve(acyclic, { strategy: memoizedDfs() }).stats.peakBytes).toBeGreaterThan(limit.memoryLimitBytes);
  expect(solve(acyclic, { strategy: memoizedDfs(), nodeLimit: 1_000_000, ...limit })).toMatchObject({
    status: "optimal",
    score: solve(acyclic).score,
  });
  expect(solve(maze(400, { step: undefined }), { strategy: bfs(), ...limit })).toMatchObject({
    status: "unknown",
    stoppedBy: "memory",
  });
});

test.each([
  ["minimizing with no bound", maze(120), 1],
  ["maximizing negative steps", maze(120, { objective: "maximize", step: (_, to) => -1 - hash(to) }), -1],
])("auto copes with dense cycles when %s", (_, problem, sign) => {
  const best = solve(maze(120), { strategy: dijkstra() }).score;
  expect(solve(problem, { nodeLimit: 300_000 })).toMatchObject({
    status: "optimal",
    score: sign * best,
    strategy: "bellman-ford",
  });
});

test("wide lists of actions count against the memory cap", () => {
  const wide = {
    objective: "maximize",
    initial: 0,
    actions: () => Array(10_000).fill(1),
    apply: (n) => n + 1,
  };
  const { stoppedBy, stats } = solve(wide, { strategy: dfs(), memoryLimitBytes: 2 ** 20 });
  expect([stoppedBy, stats.maxDepth < 20]).toEqual(["memory", true]);
});

test("the memo that branch and bound thins out changes no result", () => {
  for (let seed = 1; seed <= 12; seed++) {
    const problem = {
      objective: "maximize",
      initial: seed,
      maxDepth: 9,
      actions: () => [1, 2, 3],
      apply: (state, action) => (3 * state + action) % (seed % 2 ? 1e6 : 2000),
      step: (_state, _action, next) => hash(next),
      key: (state) => state,
      bound: (_, movesLeft) => 12 * movesLeft,
    };
    expect(solve(problem, { strategy: branchAndBound() }).actions).toEqual(
      solve(problem, { strategy: dfs() }).actions,
    );
  }
});

test("idaStar takes decimal costs in few rounds", () => {
  const problem = maze(6, { step: (_, to) => 1 + Math.sqrt(to) / 7, bound: () => 0 });
  expect(solve(problem, { strategy: idaStar(), nodeLimit: 500_000 }).score).toBeCloseTo(
    solve(problem).score,
    9,
  );
});

test("inexact strategies give a bound, not a proof", () => {
  const problem = maze(30, { bound: (cell) => 58 - (cell % 30) - Math.floor(cell / 30) });
  const best = solve(problem).score;
  for (const strategy of [aStar({ weight: 6 }), beam({ width: 3 })]) {
    const result = solve(problem, { strategy });
    expect(result.status).toBe("feasible");
    expect(result.bound).toBeLessThanOrEqual(best);
  }
});

test.each(forwardStrategies())("$name traces a tree, and changes nothing by it", (strategy) => {
  const problem = maze(3, { step: undefined, bound: () => 0, maxDepth: 5 });
  const known = new Set([-1]);
  const onTrace = ({ id, parent }) => {
    expect(known).toContain(parent);
    known.add(id);
  };
  expect(missingFor(problem, strategy)).toEqual([]);
  expect(solve(problem, { strategy, onTrace }).actions).toEqual(solve(problem, { strategy }).actions);
  expect(known.size).toBeGreaterThan(5);
});
