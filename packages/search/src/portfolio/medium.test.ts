import { describe, expect, test } from "vitest";
import { auto, lns, scorePlan, solve } from "../index.ts";
import { mediumGraph } from "./medium.fixture.ts";

const SEEDS = Array.from({ length: 24 }, (_, seed) => seed);

/** Solves, checks every promise that holds with or without a proof, and gives the result with its loss. */
function judged({ problem, unit, best }, options) {
  const lossOf = ({ actions, score }) => {
    const played = scorePlan(problem, actions);
    expect(played.isComplete).toBe(true);
    expect(played.score).toBeCloseTo(score);
    return Math.round(score / unit);
  };
  const losses = [];
  const { stats, ...result } = solve(problem, { ...options, onImprove: (plan) => losses.push(lossOf(plan)) });
  const loss = result.actions ? lossOf(result) : Infinity;
  expect(losses).toEqual([...new Set(losses)].sort((a, b) => b - a));
  expect((result.bound ?? -Infinity * unit) / unit).toBeLessThanOrEqual(best + 1e-6);
  if (result.stoppedBy === undefined) expect(loss).toBe(best);
  expect(stats.expanded).toBeLessThanOrEqual(options.nodeLimit ?? Infinity);
  expect(stats.peakBytes).toBeLessThanOrEqual(options.memoryLimitBytes ?? Infinity);
  return { ...result, loss, expanded: stats.expanded };
}

describe.each([auto, lns])("on graphs large enough to take turns, %o", (strategy) => {
  test("proves the best score, with a limit far off or with none", () => {
    for (const graph of SEEDS.map(mediumGraph))
      for (const nodeLimit of [undefined, 1e9])
        expect(judged(graph, { strategy: strategy(), nodeLimit }).stoppedBy).toBeUndefined();
  });

  test("gives one result for a node limit, however the clock is read", () => {
    const results = SEEDS.map(mediumGraph).map((graph) => {
      const [first, second] = [Infinity, 1e9].map((timeLimitMs) =>
        judged(graph, { strategy: strategy(), nodeLimit: 2000, timeLimitMs }),
      );
      expect(second).toEqual(first);
      return first;
    });
    expect(results.filter(({ status }) => status === "feasible").length).toBeGreaterThan(2);
  });

  test("claims only what is true in little memory, and keeps a start unless it is beaten", () => {
    for (const graph of SEEDS.map(mediumGraph)) {
      const start = judged(graph, { strategy: lns(), stopAt: "first" });
      const limits = { nodeLimit: 10_000, memoryLimitBytes: 100_000, startFrom: start.actions };
      expect(judged(graph, { strategy: strategy(), ...limits }).loss).toBeLessThanOrEqual(start.loss);
    }
  });
});
