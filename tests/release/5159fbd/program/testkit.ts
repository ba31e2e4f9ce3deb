import assert from "node:assert/strict";
import { idaStar, type Strategy } from "@grid/search";
import {
  assertSound,
  type CheckOptions,
  type Coverage,
  checkProblem,
  checkStrategy,
  type Finding,
  type Report,
  type StrategyCheckOptions,
  type StrategyReport,
} from "@grid/testkit";
import { coins } from "./coins.js";

const options: CheckOptions = { maxMoves: 10_000, seed: 1 };
const report: Report<number> = checkProblem(coins(10), options);
assertSound(report);
const { exhaustive, states, moves, bounds, keys, dominances }: Coverage = report.coverage;
assert.deepEqual([report.bestScore, exhaustive], [3, true]);
assert.ok([states, moves, bounds, keys, dominances].every(Number.isInteger));

const unsound = checkProblem({ ...coins(10), bound: (left) => left });
const finding: Finding<number> = unsound.findings[0];
assert.deepEqual([finding.method, typeof finding.message, finding.values.length], ["bound", "string", 2]);
assert.ok(Array.isArray(finding.otherActions ?? finding.actions));
assert.throws(() => assertSound(unsound));

const trial: StrategyCheckOptions = { problems: [coins(6), coins(10)], negativeSteps: false, seed: 1 };
const verdict: StrategyReport = checkStrategy(idaStar(), trial);
assertSound(verdict);
assert.ok(verdict.problems > 0);

const boastful: Strategy = {
  name: "boastful",
  *search(_space, run) {
    if (run.due()) yield;
    return true;
  },
};
assert.throws(() => assertSound(checkStrategy(boastful, trial)));

console.log("ok");
