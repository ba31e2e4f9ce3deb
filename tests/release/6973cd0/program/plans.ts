import assert from "node:assert/strict";
import {
  type BestPlans,
  bestPlans,
  bestPlansAsync,
  type PlanOptions,
  type RankedPlansOptions,
  type ReachableOptions,
  rankedPlans,
  reachable,
  type ScoredPlan,
  scorePlan,
} from "@grid/search";
import { coins } from "./coins.js";
import { roads } from "./roads.js";

const best: BestPlans<number, number> = bestPlans(coins(10));
assert.deepEqual([best.score, best.count, best.complete, best.stoppedBy], [3, 3n, true, undefined]);
assert.deepEqual([...best.plans()].map(String), ["3,3,4", "3,4,3", "4,3,3"]);
assert.deepEqual([best.states[0], best.states.toSorted((a, b) => a - b)], [10, [0, 3, 4, 6, 7, 10]]);
assert.equal(typeof best.stats.expanded, "number");
const cut = await bestPlansAsync(coins(100), { nodeLimit: 2 });
assert.deepEqual([cut.score, cut.count, cut.complete, cut.stoppedBy], [undefined, 0n, false, "nodes"]);

const ranked: string[] = [];
for await (const { score, actions } of rankedPlans(roads())) ranked.push(`${score} ${actions.join("")}`);
assert.deepEqual(ranked, ["4 BCD", "5 CD", "8 BD"]);
const circular = roads({ A: { B: 1 }, B: { A: 1, D: 1 }, D: {} });
const [first, second] = rankedPlans(circular);
assert.deepEqual([first.score, second.score], [2, 4]);
const once: RankedPlansOptions = { loopless: true };
assert.deepEqual(
  [...rankedPlans(circular, once)].map(({ score }) => score),
  [2],
);

const longest: ReachableOptions = { best: true };
const scores: Record<string, number> = {};
for await (const { state, score } of reachable(
  { ...roads(), objective: "maximize", bound: undefined },
  longest,
))
  scores[state] = score;
assert.deepEqual(scores, { A: 0, B: 1, C: 4, D: 8 });

const { states, actions, steps, score, isComplete, illegalAt }: ScoredPlan<string, string> = scorePlan(
  roads(),
  ["C", "D"],
);
assert.deepEqual(
  [states, actions, steps],
  [
    ["A", "C", "D"],
    ["C", "D"],
    [4, 1],
  ],
);
assert.deepEqual([score, isComplete, illegalAt], [5, true, undefined]);
assert.equal(scorePlan(coins(6), [4, 3]).illegalAt, 1);
assert.equal(scorePlan(coins(6), [4]).isComplete, false);
const lenient: PlanOptions<number> = { from: 2, allowsUnlisted: true };
assert.equal(scorePlan(coins(6), [2], lenient).isComplete, true);

console.log("ok");
