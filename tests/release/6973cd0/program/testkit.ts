import assert from "node:assert/strict";
import type { Pruner } from "@grid/search";
import {
  assertSound,
  type CheckableGame,
  checkGame,
  checkProblem,
  checkPruner,
  checkStrategy,
} from "@grid/testkit";
import { coins } from "./coins.js";
import { nim, type Pile, quickNim, wager } from "./nim.js";
import { roads } from "./roads.js";
import { everyPlan, greedy } from "./strategies.js";

const memoryLimitBytes = 2 ** 26;
const sound: CheckableGame<Pile, number> = quickNim(9);
const report = checkGame(sound, { seed: 1, maxMoves: 10_000, memoryLimitBytes });
assertSound(report);
assert.deepEqual([report.bestScore, report.coverage.exhaustive], [1, true]);
assert.equal(checkGame(wager).bestScore, 3);

const faults = ({ findings }: { findings: readonly { method: string }[] }) =>
  findings.map(({ method }) => method);
assert.ok(faults(checkGame({ ...nim(9), key: ({ matches }) => matches })).includes("key"));
assert.ok(faults(checkGame({ ...nim(9), atMost: () => 0 })).includes("atMost"));
assert.ok(faults(checkGame({ ...wager, probability: () => 0.4 })).includes("probability"));

assertSound(checkProblem(roads(), { memoryLimitBytes }));
assert.throws(() =>
  assertSound(checkProblem({ ...roads(), backward: { goals: ["D"], predecessors: () => [] } })),
);

const trial = { problems: [coins(6), coins(10)], memoryLimitBytes };
for (const strategy of [everyPlan(), greedy()]) assertSound(checkStrategy(strategy, trial));

const perCoin = (worth: number): Pruner<number, number> => ({
  name: "per-coin",
  start: () => ({ floor: ({ state }) => Math.ceil(state / worth) }),
});
assertSound(checkPruner(perCoin(4), trial));
assert.throws(() => assertSound(checkPruner(perCoin(1), trial)));

console.log("ok");
