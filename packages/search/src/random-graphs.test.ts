import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { build, play, shapes } from "./graphs.fixture.ts";
import {
  aStar,
  beam,
  builtInStrategies,
  dfs,
  dominancePruner,
  memoizedDfs,
  missingFor,
  solve,
} from "./index.ts";

const runs = { seed: 2048, numRuns: Number(process.env.PROPERTY_RUNS ?? 1500) };
const exact = [...builtInStrategies(), dfs({ name: "dominance alone", prune: [dominancePruner()] })];

function suits(strategy, { problem, isEndless, isNegative }) {
  if (isEndless && ["dfs", "dominance alone"].includes(strategy.name)) return false;
  return (
    missingFor(problem, strategy).length === 0 &&
    !(isNegative && ["dijkstra", "bidirectional"].includes(strategy.name))
  );
}

/** Whatever ended the search, all that the result says is true. */
function expectHonest(result, { problem, best }) {
  const sign = problem.objective === "minimize" ? 1 : -1;
  if (result.status === "infeasible") expect(Math.abs(best)).toBe(Infinity);
  if (result.status === "optimal") expect(result.score).toBeCloseTo(best, 7);
  if (result.bound !== undefined) expect(sign * result.bound).toBeLessThanOrEqual(sign * best + 1e-7);
  if (result.actions)
    expect(play(problem, result.actions)).toEqual({ score: result.score, state: result.state });
}

describe.each(exact)("$name", (strategy) => {
  test("proves the score that dynamic programming gives", () => {
    const law = fc.property(shapes, (shape) => {
      const made = build(shape);
      if (!suits(strategy, made)) return;
      const result = solve(made.problem, { strategy, nodeLimit: 1e6 });
      expect(result.status).toBe(Number.isFinite(made.best) ? "optimal" : "infeasible");
      expectHonest(result, made);
    });
    fc.assert(law, runs);
  });

  test("does about as much work with decimal costs as with whole ones", () => {
    const law = fc.property(shapes, (shape) => {
      const [whole, decimal] = [1, 0.1].map((scale) => build({ ...shape, scale }));
      if (!suits(strategy, whole)) return;
      const [most, expanded] = [whole, decimal].map(
        ({ problem }) => solve(problem, { strategy }).stats.expanded,
      );
      expect(expanded).toBeLessThanOrEqual(2 * most + shape.size);
    });
    fc.assert(law, { ...runs, numRuns: runs.numRuns / 3 });
  });

  test("stays honest under any limit", () => {
    const limits = fc.oneof(
      fc.record({ nodeLimit: fc.nat(12) }),
      fc.record({ memoryLimitBytes: fc.nat(4000) }),
      fc.record({ stopAt: fc.constantFrom("first", 0, 3) }),
    );
    const law = fc.property(shapes, limits, (shape, limit) => {
      const made = build(shape);
      if (!suits(strategy, made)) return;
      const result = solve(made.problem, { strategy, ...limit });
      expectHonest(result, made);
      expect(result.stoppedBy === undefined).toBe(["optimal", "infeasible"].includes(result.status));
      expect(result.stats.expanded).toBeLessThanOrEqual(limit.nodeLimit ?? Infinity);
      expect(result.stats.peakBytes).toBeLessThanOrEqual(limit.memoryLimitBytes ?? Infinity);
    });
    fc.assert(law, runs);
  });
});

test.each([aStar({ weight: 2.5 }), beam({ width: 1 }), beam({ width: 2 })])(
  "inexact $name claims no more than it knows",
  (strategy) => {
    const law = fc.property(shapes, (shape) => {
      const made = build(shape);
      if (suits(strategy, made)) expectHonest(solve(made.problem, { strategy }), made);
    });
    fc.assert(law, runs);
  },
);

/** Runs a strategy through a hand-written `Run`, whose stated cap keeps caches tiny and stops nothing else. */
function withTinyCaches(strategy, limit) {
  const passed = ["due", "countExpanded", "countGenerated", "countPruned", "offer", "prove"];
  return {
    name: strategy.name,
    search: (space, run) =>
      strategy.search(space, {
        ...Object.fromEntries(passed.map((name) => [name, run[name].bind(run)])),
        get cutoff() {
          return run.cutoff;
        },
        memory: { limit, reserve() {}, release() {} },
      }),
  };
}

test.each(exact)("$name is honest wherever a node limit strikes", (strategy) => {
  const law = fc.property(shapes, (shape) => {
    const made = build(shape);
    if (!suits(strategy, made)) return;
    const whole = solve(made.problem, { strategy, nodeLimit: 25 });
    for (let nodeLimit = 0; nodeLimit < whole.stats.expanded; nodeLimit++) {
      const result = solve(made.problem, { strategy, nodeLimit });
      expect(result.stats.expanded).toBe(nodeLimit);
      expectHonest(result, made);
    }
  });
  fc.assert(law, { ...runs, numRuns: runs.numRuns / 10 });
});

test("pruners and tiny tables never change which plan depth-first search finds", () => {
  const pruned = exact.filter(({ name }) => ["memoized-dfs", "branch-and-bound", "ida-star"].includes(name));
  const law = fc.property(shapes, fc.nat(2500), (shape, bytes) => {
    const made = build(shape);
    const plain = solve(made.problem, { strategy: made.isEndless ? memoizedDfs() : dfs() });
    for (const strategy of pruned.filter((strategy) => suits(strategy, made))) {
      if (strategy.name === "ida-star" && shape.cyclic && !made.isEndless) continue;
      const result = solve(made.problem, { strategy: withTinyCaches(strategy, bytes) });
      expect([result.status, result.actions]).toEqual([plain.status, plain.actions]);
    }
  });
  fc.assert(law, runs);
});
