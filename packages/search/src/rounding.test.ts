import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { build, graph, shapes } from "./graphs.fixture.ts";
import { aStar, auto, builtInStrategies, idaStar, missingFor, solve } from "./index.ts";

const runs = { seed: 27, numRuns: Number(process.env.PROPERTY_RUNS ?? 600) };
const takingAnyStep = builtInStrategies().filter(
  (one) => one.name !== "dijkstra" && missingFor(graph("S→G:1"), one).length === 0,
);
const loose = { bound: (state) => (state === "Y" ? 0 : -1), maxDepth: 9 };

describe.each(takingAnyStep)("$name", (strategy) => {
  const fits = (problem) => missingFor(problem, strategy).length === 0;

  test.each([
    ["S→X:100, S→X:1, X→Y:0, Y→A:-0.1, A→B:-0.2, B→G:0.3", loose, 1],
    [
      `S→X:100, S→X:1, X→Y:0, Y→A:${1e8 + 0.1}, A→G:-1e8`,
      { maxDepth: 9, bound: (state) => ({ Y: 0.1, A: -1e8 })[state] ?? -1 },
      1.1,
    ],
  ])("rounding in a bound cuts no best plan: %s", (edges, members, score) => {
    expect(solve(graph(edges, members), { strategy })).toMatchObject({
      status: "optimal",
      score: expect.closeTo(score, 6),
    });
  });

  // Plain depth-first search never leaves a cycle.
  if (strategy.name !== "dfs")
    test("a cycle worth 0 gains nothing by rounding", () => {
      const problem = graph("S→A:0.1, A→B:0.1, B→C:0.7, C→A:-0.8, C→G:1");
      expect(solve(problem, { strategy, nodeLimit: 200 })).toMatchObject({ status: "optimal", score: 1.9 });
    });

  test.each([1, 2 ** -60])("a difference of one in 2^40 counts, at a scale of %d", (scale) => {
    const edges = [2 ** 40 + 1, 2 ** 40].map((cost) => `S→A:${cost * scale}`).join(", ");
    expect(solve(graph(`${edges}, A→G:0`), { strategy }).score).toBe(2 ** 40 * scale);
  });

  test("whole numbers are exact up to 2^53", () => {
    const problem = graph(`S→A:${2 ** 53 - 2}, S→A:${2 ** 53 - 3}, A→G:1`);
    expect(solve(problem, { strategy }).score).toBe(2 ** 53 - 2);
  });

  test("a huge cost elsewhere blurs no other path", () => {
    const problem = graph("S→B:1000000000000.5, S→A:0.1000001, S→A:0.1, A→G:0.1, B→G:0.1");
    expect(solve(problem, { strategy }).score).toBe(0.2);
  });

  test.each([1, -1])("a sum that overflows is an error, and not impossible (sign %d)", (sign) => {
    const cost = sign * Number.MAX_VALUE;
    const problem = graph(`S→A:${cost}, A→G:${cost}`, { bound: () => (sign > 0 ? 0 : -Infinity) });
    expect(() => solve(problem, { strategy })).toThrow("overflows");
    expect(solve(graph(`S→A:${Number.MAX_VALUE}, A→G:0`), { strategy }).score).toBe(Number.MAX_VALUE);
  });

  test("multiplying every cost by 2^-60 changes no plan", () => {
    const law = fc.property(shapes, (shape) => {
      const [made, scaled] = [1, 2 ** -60].map((factor) => build({ ...shape, scoring: "both", factor }));
      if (!fits(made.problem) || (made.isEndless && strategy.name === "dfs")) return;
      const [plan, scaledPlan] = [made, scaled].map(({ problem }) =>
        solve(problem, { strategy }).actions?.map(({ id }) => id),
      );
      expect(scaledPlan).toEqual(plan);
    });
    fc.assert(law, runs);
  });
});

test.each([auto(), aStar(), idaStar()])(
  "$name crosses a grid with diagonals of √2 as it does with whole costs",
  (strategy) => {
    const ways = [-1, 0, 1].flatMap((dx) => [-1, 0, 1].map((dy) => [dx, dy])).filter(([dx, dy]) => dx || dy);
    const crossing = (straight, diagonal) => ({
      objective: "minimize",
      initial: [0, 0],
      actions: ([x, y]) =>
        ways.filter(([dx, dy]) => Math.min(x + dx, y + dy) >= 0 && Math.max(x + dx, y + dy) < 200),
      apply: ([x, y], [dx, dy]) => [x + dx, y + dy],
      step: (_, [dx, dy]) => (dx && dy ? diagonal : straight),
      isGoal: ([x, y]) => x === 199 && y === 100,
      key: ([x, y]) => 200 * y + x,
      bound([x, y]) {
        const [dx, dy] = [199 - x, Math.abs(100 - y)];
        return Math.min(dx, dy) * diagonal + Math.abs(dx - dy) * straight;
      },
    });
    for (const problem of [crossing(1, Math.SQRT2), crossing(10, 14)])
      expect(solve(problem, { strategy, nodeLimit: 210 }).status).toBe("optimal");
  },
);
