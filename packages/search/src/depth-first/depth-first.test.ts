import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { build, graph, play, shapes } from "../graphs.fixture.ts";
import { auto, boundPruner, branchAndBound, dfs, memoizedDfs, memoPruner, solve } from "../index.ts";

const runs = { seed: 28, numRuns: Number(process.env.PROPERTY_RUNS ?? 1000) };

describe.each([auto(), memoizedDfs(), branchAndBound()])("$name", (strategy) => {
  test.each([
    [5000, 1],
    [5000, 0.1],
    [50_000, 1],
  ])("does work in step with %d states, whose steps are multiples of %d", (last, scale) => {
    const worth = (state) => (((7919 * state) % 21) - 10) * scale;
    let moves = 0;
    const problem = {
      objective: "maximize",
      initial: 0,
      actions: (state) => [1, 2].filter((by) => state + by <= last),
      apply: (state, by) => ++moves && state + by,
      step: (_state, _by, next) => worth(next),
      key: (state) => state,
      bound: (state) => 10 * (last - state),
    };
    const futures = new Float64Array(last + 3).fill(-Infinity);
    for (let state = last; state >= 0; state--)
      futures[state] = Math.max(
        0,
        worth(state + 1) + futures[state + 1],
        worth(state + 2) + futures[state + 2],
      );
    const result = solve(problem, { strategy, nodeLimit: 3 * last });
    expect(result).toMatchObject({ status: "optimal", score: expect.closeTo(futures[0], 6) });
    expect(moves).toBeLessThan(12 * last);
    expect(play(problem, result.actions).score).toBe(result.score);
  });

  test.each([1, 0.1, 1e8 + 0.1])("searches a lattice of ties once, with steps of %d that cancel", (unit) => {
    const problem = {
      objective: "maximize",
      initial: [0, 0],
      actions: (at) => [0, 1].filter((axis) => at[axis] < 40),
      apply: (at, axis) => at.with(axis, at[axis] + 1),
      step: (at, axis) => (axis ? -unit : unit) + 0.01 * at[axis],
      isGoal: ([x, y]) => x + y === 80,
      key: String,
      bound: () => Infinity,
    };
    expect(solve(problem, { strategy, nodeLimit: 2 * 41 * 41 }).status).toBe("optimal");
  });
});

const budget = (most, dependsOnPath) => ({
  name: "budget",
  start: () => ({ dependsOnPath, floor: ({ cost }) => (cost > most ? Infinity : -Infinity) }),
});

test("the memo learns nothing from a cut that depends on the path", () => {
  const problem = graph("S→A:9, S→B:1, B→A:1, A→C:2, C→G:1");
  const scoreWith = (pruner) => solve(problem, { strategy: dfs({ prune: [pruner, memoPruner()] }) }).score;
  expect([scoreWith(budget(10, true)), scoreWith(budget(10, false))]).toEqual([5, undefined]);
});

test("with such a pruner, the memo changes no score", () => {
  const law = fc.property(shapes, fc.nat(8), fc.boolean(), (shape, most, isFirst) => {
    const edges = shape.edges.map(([from, to, cost]) => [from, to, Math.abs(cost)]);
    const { problem, isEndless } = build({
      ...shape,
      edges,
      heights: undefined,
      scale: 1,
      uses: { key: true },
    });
    const prune = isFirst ? [budget(most, true), memoPruner()] : [memoPruner(), budget(most, true)];
    const plain = solve(
      { ...problem, maxDepth: isEndless ? 8 : problem.maxDepth },
      { strategy: dfs({ prune: [budget(most, true)] }), nodeLimit: 3000 },
    );
    if (!plain.stoppedBy) expect(solve(problem, { strategy: dfs({ prune }) }).score).toBe(plain.score);
  });
  fc.assert(law, runs);
});

test.each([true, undefined])(
  "a pruner that remembers its visits loses no plan to the memo (dependsOnPath: %s)",
  (dependsOnPath) => {
    const seen = {
      name: "seen",
      start() {
        const costs = new Map();
        const floor = ({ state, cost, depth }) => {
          const visit = JSON.stringify([state, depth]);
          if (costs.get(visit) <= cost) return Infinity;
          costs.set(visit, cost);
          return -Infinity;
        };
        return { dependsOnPath, floor };
      },
    };
    const strategy = dfs({ prune: [seen, memoPruner()] });
    expect(solve(graph("S→A:4, S→A:2, A→G:1", { maxDepth: 2 }), { strategy }).score).toBe(3);
    const law = fc.property(shapes, (shape) => {
      const { problem, best } = build({
        ...shape,
        maxDepth: shape.maxDepth ?? 4,
        scale: 1,
        uses: { key: true },
      });
      expect(solve(problem, { strategy }).score ?? best).toBe(best);
    });
    if (dependsOnPath) fc.assert(law, runs);
  },
);

test("a pruner is asked about each state straight after its parent's turn at that depth", () => {
  const law = fc.property(shapes, (shape) => {
    const { problem } = build({ ...shape, uses: { key: true, bound: true } });
    const path = [];
    const follower = {
      name: "follower",
      start: () => ({
        floor({ state, depth }) {
          path[depth] = state;
          if (depth > 0) expect(problem.actions(path[depth - 1]).map(({ to }) => to)).toContain(state.node);
          return -Infinity;
        },
      }),
    };
    solve(problem, { strategy: dfs({ prune: [follower, boundPruner(), memoPruner()] }) });
  });
  fc.assert(law, runs);
});
