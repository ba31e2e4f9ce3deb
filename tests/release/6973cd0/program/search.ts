import assert from "node:assert/strict";
import {
  type AnytimeOptions,
  anytime,
  aStar,
  BitSet,
  beam,
  bfs,
  bidirectional,
  defineProblem,
  dfs,
  dijkstra,
  lns,
  missingFor,
  type PlainData,
  type Progress,
  scorePlan,
  solve,
  solveOrThrow,
  UnsolvedError,
} from "@grid/search";
import { coins } from "./coins.js";
import { inside } from "./inside.js";
import { proven } from "./proven.js";
import { roads } from "./roads.js";

// Strategies
const patient: AnytimeOptions = { headStart: 100 };
for (const strategy of [bidirectional(), anytime(aStar()), anytime(dfs(), patient)])
  assert.equal(proven(solve(roads(), { strategy })).score, 4);
assert.notDeepEqual(missingFor(coins(6), bidirectional()), []);

const ONES = [1, 1, 1, 1, 1, 1];
const improved = solve(coins(6), { strategy: lns(), startFrom: ONES, nodeLimit: 20_000 });
assert.ok(improved.status === "feasible" || improved.status === "optimal");
assert.ok(improved.score < ONES.length);
assert.equal(scorePlan(coins(6), improved.actions).score, improved.score);

// A start stands unless it is strictly beaten.
for (const startFrom of [
  [4, 3, 3],
  [3, 4, 3],
  [3, 3, 4],
]) {
  const { actions, foundBy } = proven(solve(coins(10), { startFrom }));
  assert.deepEqual([actions, foundBy], [startFrom, "start"]);
}
assert.equal(proven(solve(coins(6), { startFrom: ONES })).score, 2);
for (const startFrom of [[2, 4], [3]]) assert.throws(() => solve(coins(6), { startFrom }));

// Gaps
const open = inside(coins(10), (_, run) => run.prove(3), { startFrom: [4, 4, 1, 1] });
assert.deepEqual([open.status, open.bound, open.gap], ["feasible", 3, 0.25]);
const near = solve(coins(50), {
  stopAtGap: 0.5,
  onProgress: ({ gap, hints }: Progress) => [gap?.toFixed(), hints?.join()],
});
assert.ok(near.status === "optimal" || (near.status === "feasible" && (near.gap ?? 1) <= 0.5));
near.boundBy satisfies string | undefined;
near.hints satisfies readonly string[] | undefined;

const endless = solve({ ...roads({ A: { B: 1 }, B: { A: -2, D: 1 }, D: {} }), bound: undefined });
assert.deepEqual([endless.status, endless.unbounded], ["feasible", true]);

// A bare [] or null needs no annotation.
const draft = defineProblem({
  objective: "maximize",
  initial: { path: [], last: null },
  maxDepth: 2,
  actions: () => [1, 2],
  apply: ({ path }, digit) => ({ path: [...path, digit], last: digit }),
  step: (_, digit) => digit,
});
assert.deepEqual(solveOrThrow(draft).state, { path: [2, 2], last: 2 });
const word = solveOrThrow({
  objective: "minimize",
  initial: { letters: [] },
  actions: () => ["a", "b"],
  apply: ({ letters }, letter) => ({ letters: [...letters, letter] }),
  isGoal: ({ letters }) => letters.join("") === "ab",
  maxDepth: 2,
});
assert.deepEqual(word.actions satisfies ("a" | "b")[], ["a", "b"]);
assert.deepEqual(
  [coins(4), coins(6)].map(defineProblem).map((one) => solveOrThrow(one).score),
  [1, 2],
);
assert.throws(
  () => solveOrThrow(roads({ A: {}, D: {} })),
  (error) =>
    error instanceof UnsolvedError && error.name === "UnsolvedError" && error.result.status === "infeasible",
);
assert.equal(new UnsolvedError(open).result, open);

// The ring ends only if keys are compared by content.
const SHAPES: ((n: number) => PlainData)[] = [
  (n) => [n, [n / 2, "x"]],
  (n) => ({ n, more: { isOdd: n % 2 === 1, none: null } }),
  (n) => new Set([n, -1]),
  (n) => new Map([["n", n]]),
  (n) => Uint8Array.of(n, 0),
  (n) => ({ seen: BitSet.of([n, 70]) }),
];
for (const key of SHAPES) {
  const ring = (goal: number) =>
    defineProblem({
      objective: "minimize",
      initial: 0,
      actions: () => [1],
      apply: (n, step) => (n + step) % 9,
      isGoal: (n) => n === goal,
      key,
    });
  assert.equal(proven(solve(ring(8))).score, 8);
  assert.equal(solve(ring(9), { nodeLimit: 100_000 }).status, "infeasible");
}

const dominated = defineProblem({
  ...coins(10),
  dominance: { group: (left) => ({ left }), dominates: (a, b) => a === b },
});
for (const strategy of [aStar(), dijkstra(), bfs(), beam({ width: 100 })])
  assert.equal(proven(solve(dominated, { strategy })).score, 3);

// BitSet
const set = BitSet.of([99, 3, 40]).without(40).with(7);
assert.deepEqual([[...set], [...set.keys()], set.toArray(), set.toJSON()], Array(4).fill([3, 7, 99]));
assert.deepEqual([set.size, set.has(7), set.has(40), String(set)], [3, true, false, "{3, 7, 99}"]);
assert.deepEqual([BitSet.of().size, BitSet.of([0, 33]).words], [0, [1, 2]]);
assert.equal(typeof set[Symbol.toStringTag], "string");
assert.deepEqual([...set.union([1])], [1, 3, 7, 99]);
assert.deepEqual([...set.intersection([1, 7])], [7]);
assert.deepEqual([...set.difference([1, 7])], [3, 99]);
assert.deepEqual([...set.symmetricDifference(BitSet.of([1, 7]))], [1, 3, 99]);
assert.deepEqual([set.isSubsetOf([3, 7, 8, 99]), set.isSubsetOf([3])], [true, false]);
assert.deepEqual([set.isSupersetOf([3]), set.isSupersetOf([4])], [true, false]);
assert.deepEqual([set.isDisjointFrom([4]), set.isDisjointFrom([3])], [true, false]);
assert.deepEqual([set.equals([99, 7, 3]), set.equals([3])], [true, false]);

console.log("ok");
