import assert from "node:assert/strict";
import {
  anytime,
  type BestPlan,
  dfs,
  memoPruner,
  type Pruner,
  type Pruning,
  type Room,
  type Strategy,
  solve,
  type Turn,
  type Turns,
} from "@grid/search";
import { type SubSearchOptions, type SubSearchResult, spaceWith, subSearch } from "@grid/search/toolkit";
import { coins } from "./coins.js";
import { inside } from "./inside.js";
import { proven } from "./proven.js";
import { roads } from "./roads.js";
import { everyPlan, greedy } from "./strategies.js";

for (const strategy of [everyPlan(), greedy(), anytime(everyPlan()), anytime(greedy())]) {
  assert.equal(proven(solve(coins(10), { strategy })).score, 3);
  assert.equal(proven(solve(roads(), { strategy })).score, 4);
}

// The run
const credited = inside(
  roads(),
  (space, run) => {
    assert.deepEqual(space.backward?.goals, ["D"]);
    assert.equal(spaceWith(space, { initial: "B" }).backward, undefined);
    const best: BestPlan | undefined = run.best;
    assert.deepEqual([best?.cost, best?.actions()], [8, ["B", "D"]]);
    run.countHit?.();
    run.credit?.("another");

    const { memory } = run;
    assert.equal(memory.limit, 2 ** 24);
    assert.ok(memory.available !== undefined && memory.available <= 2 ** 24);
    const room: Room | undefined = memory.allocate?.(16);
    assert.deepEqual([room?.words[3], room?.floats[1]], [0, 0]);
    let sheds = 0;
    memory.reserve(12 * 2 ** 20);
    const unregister = memory.onPressure?.(() => {
      if (sheds++ === 0) memory.release(12 * 2 ** 20);
    });
    memory.reserve(8 * 2 ** 20);
    assert.ok(sheds > 0);
    unregister?.();
  },
  { startFrom: ["B", "D"], memoryLimitBytes: 2 ** 24 },
);
assert.equal(credited.strategy, "another");

const shared = inside(
  roads(),
  (_, run) => {
    const turns: Turns | undefined = run.turns;
    assert.ok(turns);
    assert.deepEqual([turns.hasDeadline, turns.hasTarget], [true, false]);
    const finder: Turn = { name: "finder", nodes: 2, yieldsTies: true };
    turns.begin(finder);
    run.countExpanded();
    assert.equal(turns.isOver, false);
    run.countExpanded();
    run.countGenerated(2);
    assert.deepEqual([turns.isOver, run.due()], [true, true]);
    run.offer(5, "D", ["C", "D"]);
    turns.begin({ name: "prover", nodes: 2 });
    run.prove(3);
    assert.deepEqual(
      [turns.expanded, turns.generated, turns.maxDepth, turns.reopened, turns.lowerBound],
      [2, 1, 2, 0, 3],
    );
  },
  { nodeLimit: 100 },
);
assert.deepEqual([shared.foundBy, shared.boundBy, shared.bound], ["finder", "prover", 3]);

const endless = solve(
  { ...roads({ A: { A: -1, D: 1 }, D: {} }), bound: undefined },
  {
    strategy: {
      name: "endless",
      *search(_, run) {
        if (run.due()) yield;
        run.offer(1, "D", ["D"]);
        run.proveUnbounded?.();
        return false;
      },
    },
  },
);
assert.deepEqual([endless.status, endless.unbounded], ["feasible", true]);

// A search inside a search
function nested(options: SubSearchOptions<string, string>, closed = "") {
  const ends: SubSearchResult[] = [];
  const strategy: Strategy<string, string> = {
    name: "nested",
    *search(space, run) {
      const part = spaceWith(space, { actions: (town) => space.actions(town).filter((to) => to !== closed) });
      ends.push(yield* subSearch(dfs(), part, run, options));
      return false;
    },
  };
  const result = solve(roads(), { strategy });
  return { result, inner: ends[0] };
}
const detour = nested({}, "B");
assert.deepEqual([detour.inner.finished, detour.inner.bound], [true, 5]);
assert.ok(detour.result.status === "feasible" && detour.result.score === 5);
assert.equal(nested({ sharesProofs: true }).result.bound, 4);
const short = nested({ nodeLimit: 1 });
assert.deepEqual([short.inner.finished, short.result.stoppedBy], [false, undefined]);
assert.equal(nested({ cutoff: 4 }).result.status, "unknown");
const plans: string[] = [];
const aside = nested({ onPlan: (cost, town, actions) => plans.push(`${cost} ${town} ${actions.join("")}`) });
assert.deepEqual([plans.at(-1), aside.result.status], ["4 D BCD", "unknown"]);

// Pruners
const FEWEST = [0, 1, 2, 1, 1, 2, 2, 2, 2, 3, 3];
const lessons: [left: number, floor: number, ceiling: number][] = [];
const quarters: Pruner<number, number> = {
  name: "quarters",
  start: (): Pruning<number> => ({
    holdsStates: false,
    floor: ({ state }, enough = Infinity) => (state > 0 && enough <= 1 ? 1 : Math.ceil(state / 4)),
    ceiling: ({ state }) => state,
    learn: ({ state }, floor, ceiling = Infinity) => void lessons.push([state, floor, ceiling]),
  }),
};
assert.equal(proven(solve(coins(10), { strategy: dfs({ prune: [quarters, memoPruner()] }) })).score, 3);
assert.ok(lessons.length > 0);
for (const [left, floor, ceiling] of lessons) assert.ok(floor <= FEWEST[left] && FEWEST[left] <= ceiling);

// C is first met by a way that is over budget, which must not bar the cheap way there.
const budget: Pruner = {
  name: "budget",
  start: () => ({ dependsOnPath: true, floor: ({ cost }) => (cost > 4 ? Infinity : -Infinity) }),
};
const dearFirst = roads({ A: { C: 4, B: 1 }, B: { C: 1 }, C: { E: 1 }, E: { D: 1 }, D: {} });
assert.equal(proven(solve(dearFirst, { strategy: dfs({ prune: [budget, memoPruner()] }) })).score, 4);

const noCycles: Pruner = { name: "no-cycles", start: () => ({ skipsCycles: true, floor: () => -Infinity }) };
const circular = roads({ A: { B: 1 }, B: { A: 1, D: 1 }, D: {} });
assert.equal(proven(solve(circular, { strategy: dfs({ prune: [noCycles] }), nodeLimit: 10_000 })).score, 2);

console.log("ok");
