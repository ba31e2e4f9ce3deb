import fc from "fast-check";
import { expect, test } from "vitest";
import { build, shapes } from "../graphs.fixture.ts";
import { boundPruner, branchAndBound, dfs, solve } from "../index.ts";

const runs = { seed: 13, numRuns: Number(process.env.PROPERTY_RUNS ?? 500) };

/** A search that is traced never recursions. */
function bothWays(problem, options) {
  return [undefined, () => undefined].map((onTrace) => {
    const { stats, ...result } = solve(problem, { ...options, onTrace });
    return { ...result, bound: undefined, stats: { ...stats, elapsedMs: 0 } };
  });
}

/** A knapsack large enough for the memo to be left out, whose small weights bring states back. */
function knapsack(items, room, scale) {
  return {
    objective: "maximize",
    initial: [0, room],
    actions: ([at, left]) => (at === items.length ? [] : items[at][0] <= left ? [0, 1] : [0]),
    apply: ([at, left], taken) => [at + 1, left - taken * items[at][0]],
    step: ([at], taken) => taken * items[at][1] * scale,
    bound: ([at]) => 20 * scale * (items.length - at),
    key: (state) => state,
  };
}

test("a recursion changes no result and no count, wherever a node limit strikes", () => {
  const law = fc.property(shapes, fc.boolean(), fc.nat(2000), (shape, isBounded, nodeLimit) => {
    const { problem } = build({ ...shape, maxDepth: 6, cyclic: true, uses: { bound: true } });
    const strategy = dfs({ prune: isBounded ? [boundPruner()] : [] });
    const [plunging, plain] = bothWays(problem, { strategy, nodeLimit });
    expect(plunging).toEqual(plain);
  });
  fc.assert(law, runs);
});

test("leaving out the memo changes no plan", () => {
  const items = fc.array(fc.tuple(fc.integer({ min: 1, max: 300 }), fc.nat(20)), {
    minLength: 13,
    maxLength: 13,
  });
  const law = fc.property(items, fc.nat(2000), fc.constantFrom(1, 0.1), (list, room, scale) => {
    const problem = knapsack(list, room, scale);
    const plain = solve(problem, { strategy: dfs(), onTrace: () => undefined });
    expect(solve(problem, { strategy: branchAndBound() }).actions).toEqual(plain.actions);
  });
  fc.assert(law, { ...runs, numRuns: runs.numRuns / 5 });
});

test("a memo that pays is not left out", () => {
  const items = Array.from({ length: 60 }, (_, at) => [1 + ((7 * at) % 9), (11 * at) % 20]);
  const { status, stats } = solve(knapsack(items, 100, 1), { strategy: branchAndBound() });
  expect(status).toBe("optimal");
  expect(stats.expanded).toBeLessThan(3 * 60 * 100);
});

test("a yield changes no count, even where the memo is left out by its hit rates", () => {
  const items = Array.from({ length: 18 }, (_, at) => [40 + ((97 * at) % 211), (11 * at) % 20]);
  const yieldingEvery = (calls) => ({
    name: "yielding",
    search(space, run) {
      let asked = 0;
      return branchAndBound().search(space, Object.assign(run, { due: () => ++asked % calls === 0 }));
    },
  });
  const [seldom, often] = [1e9, 7].map((calls) => ({
    ...solve(knapsack(items, 1500, 1), { strategy: yieldingEvery(calls) }).stats,
    elapsedMs: 0,
  }));
  expect(often).toEqual(seldom);
});
