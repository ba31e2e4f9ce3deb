import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { graph, play } from "./graphs.fixture.ts";
import { aStar, auto, bellmanFord, solve } from "./index.ts";

const mirrored = (problem) => ({
  ...problem,
  objective: "maximize",
  step: (_, { cost }) => -cost,
  bound: undefined,
});

describe.each([auto(), bellmanFord(), aStar()])("$name", (strategy) => {
  const forms = (edges) => {
    const problem = graph(edges, { bound: () => -Infinity });
    return strategy.name === "a-star"
      ? [problem]
      : [problem, { ...problem, bound: undefined }, mirrored(problem)];
  };

  test("a cycle that gains, and leads to no goal, does not prevent the proof", () => {
    const edges = "S→G:7, S→A:1, A→B:-3, B→A:1";
    for (const problem of [...forms(edges), graph(edges)]) {
      const { status, score } = solve(problem, { strategy, nodeLimit: 30 });
      expect([status, Math.abs(score)]).toEqual(["optimal", 7]);
    }
  });

  test("one on the way to a goal makes the result unbounded at once", () => {
    for (const problem of forms("S→A:1, A→S:-2, A→G:3")) {
      const result = solve(problem, { strategy });
      expect(result).toMatchObject({ status: "feasible", unbounded: true, ...play(problem, result.actions) });
      expect([result.bound, result.stoppedBy, result.stats.expanded < 30]).toEqual([
        undefined,
        undefined,
        true,
      ]);
    }
  });

  test("a score to reach is still met", () => {
    const [problem] = forms("S→A:1, A→S:-2, A→G:3");
    const result = solve(problem, { strategy, stopAt: -500 });
    expect(result).toMatchObject({ score: -500, stoppedBy: "target", unbounded: true });
    expect(play(problem, result.actions).score).toBe(-500);
  });

  test("agrees with value iteration on graphs with cycles of any worth", () => {
    const node = fc.nat(6);
    const edgeLists = fc.array(fc.tuple(node, node, fc.integer({ min: -3, max: 6 })), {
      minLength: 1,
      maxLength: 14,
    });
    const law = fc.property(edgeLists, fc.constantFrom(1, 0.1), (edges, scale) => {
      const after = (rounds) => {
        let futures = [...Array(6).fill(Infinity), 0];
        for (let round = 0; round < rounds; round++) {
          const last = futures;
          futures = last.map((future, from) =>
            Math.min(
              future,
              ...edges.filter(([a]) => a === from && a !== 6).map(([, to, cost]) => cost + last[to]),
            ),
          );
        }
        return futures[edges[0][0]];
      };
      const [best, isUnbounded] = [after(7), after(700) < after(7)];
      const text = edges.map(([from, to, cost]) => `${from}→${to}:${cost * scale}`).join(", ");
      for (const problem of forms(text.replace(/\b6→/g, "G→").replace(/→6/g, "→G"))) {
        const result = solve({ ...problem, isGoal: (state) => state === "G" }, { strategy, nodeLimit: 2000 });
        expect(result.unbounded ?? false).toBe(isUnbounded);
        if (!isUnbounded) expect(result.status).toBe(best < Infinity ? "optimal" : "infeasible");
        if (result.status === "optimal")
          expect(Math.abs(result.score)).toBeCloseTo(Math.abs(best * scale), 9);
      }
    });
    fc.assert(law, { seed: 31, numRuns: Number(process.env.PROPERTY_RUNS ?? 400) });
  });
});
