import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { graph, play } from "../graphs.fixture.ts";
import { aStar, auto, beam, bellmanFord, bfs, dijkstra, lns, solve } from "../index.ts";

const runs = { seed: 23, numRuns: Number(process.env.PROPERTY_RUNS ?? 1500) };
const SIZE = 7;
const edgeLists = fc.array(fc.tuple(fc.nat(SIZE - 2), fc.nat(SIZE - 1), fc.constantFrom(0, 0, 0, 0, 1, 2)), {
  minLength: 8,
  maxLength: 16,
});

/** Its dominance is the boldest that is true: any state with as good a future, even if by way of the other. */
function boldlyDominated(edges, groups, isUnit) {
  const futures = Array.from({ length: SIZE }, (_, node) => (node === SIZE - 1 ? 0 : Infinity));
  for (let pass = 0; pass < SIZE; pass++)
    for (const [from, to, cost] of edges)
      futures[from] = Math.min(futures[from], (isUnit ? 1 : cost) + futures[to]);
  const problem = {
    objective: "minimize",
    initial: 0,
    actions: (node) => edges.filter(([from]) => from === node),
    apply: (_, [, to]) => to,
    ...(!isUnit && { step: (_, edge) => edge[2] }),
    isGoal: (node) => node === SIZE - 1,
    key: (node) => node,
    bound: () => 0,
    dominance: { group: (node) => node % groups, dominates: (a, b) => futures[a] <= futures[b] },
  };
  return { problem, best: futures[0] };
}

describe.each([aStar(), dijkstra(), bellmanFord(), beam(), bfs(), lns(), auto()])("$name", (strategy) => {
  const isUnit = strategy.name === "bfs";

  test("loses no plan to dominance, where ties abound", () => {
    const law = fc.property(edgeLists, fc.constantFrom(1, 1, 2), (edges, groups) => {
      const { problem, best } = boldlyDominated(edges, groups, isUnit);
      const result = solve(problem, { strategy });
      if (best === Infinity) return void expect(result.status).toBe("infeasible");
      expect(result).toMatchObject({ status: "optimal", score: best });
      expect(play(problem, result.actions).score).toBe(best);
    });
    fc.assert(law, runs);
  });

  test("expands far fewer states with it", () => {
    // Twelve stages, each of which burns some fuel. Less burnt is never worse.
    const plain = {
      objective: "minimize",
      initial: [0, 0],
      actions: ([stage]) => [0, 2 ** stage],
      apply: ([stage, burnt], fuel) => [stage + 1, burnt + fuel],
      isGoal: ([stage]) => stage === 12,
      key: (state) => state,
      bound: () => 0,
    };
    const dominance = { group: ([stage]) => stage, dominates: (a, b) => a[1] <= b[1] };
    const { status, stats } = solve({ ...plain, dominance }, { strategy });
    expect([status, stats.prunedBy.dominance > 0]).toEqual(["optimal", true]);
    expect(stats.expanded).toBeLessThan(50);
    expect(solve(plain, { strategy }).stats.expanded).toBeGreaterThan(2000);
  });
});

test.each([aStar(), bellmanFord(), beam()])(
  "$name finds the plan of a state that an equal one relies on",
  (strategy) => {
    // A outdoes E at the same depth, but its only way on is through D, whose only way on is E.
    const dominance = { group: () => 0, dominates: (a, b) => a === "A" && b === "E" };
    for (const edges of [
      "S→X:0, S→D:0, X→A:0, D→E:0, A→D:0, E→G:1",
      "S→D:0, S→X:0, X→A:0, D→E:0, A→D:0, E→G:1",
    ])
      expect(solve(graph(edges, { dominance }), { strategy })).toMatchObject({ status: "optimal", score: 1 });
  },
);
