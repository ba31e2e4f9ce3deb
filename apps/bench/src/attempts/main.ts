// Carries out the order on standard input, and prints its attempts as JSON.
import { json } from "node:stream/consumers";
import {
  builtInStrategies,
  missingFor,
  type Problem,
  type SolveOptions,
  scorePlan,
  solve,
} from "@grid/search";
import { demandEqual, sum } from "../report.ts";
import type { Attempt, Order } from "./attempt.ts";
import { problemsOf } from "./subject.ts";

const PREPARATION = { memoryLimitBytes: 2 ** 30, timeLimitMs: Infinity };

function search(problem: Problem<unknown, unknown>, options: SolveOptions): Attempt {
  let firstPlanMs: number | undefined;
  const startedAt = performance.now();
  const result = solve(problem, {
    ...options,
    onImprove() {
      firstPlanMs ??= performance.now() - startedAt;
    },
  });
  const ms = performance.now() - startedAt;
  const { status, strategy, bound, stats } = result;
  const outcome = { status, strategy, bound, expanded: stats.expanded, ms };
  if (result.status !== "optimal" && result.status !== "feasible") return outcome;
  const { isComplete, score } = scorePlan(problem, result.actions);
  demandEqual("whether the plan is complete, and its score", [isComplete, score], [true, result.score]);
  return { ...outcome, score, firstPlanMs: firstPlanMs ?? ms };
}

const { subject, strategy: name, timeLimitMs = Infinity, nodeLimit } = (await json(process.stdin)) as Order;
const strategy = builtInStrategies().find((candidate) => candidate.name === name);
if (!strategy) throw new Error(`expected a built-in strategy, found ${name}`);

const attempts: Attempt[] = [];
for (const problem of await problemsOf(subject, process.argv[2])) {
  if (missingFor(problem, strategy).length > 0) break;
  // Every strategy would build the same tables, so that is not timed.
  Array.from(problem.prepare?.(PREPARATION) ?? []);
  const msLeft = Math.max(1, timeLimitMs - sum(attempts.map(({ ms }) => ms)));
  const latest = search(problem, { strategy, timeLimitMs: msLeft, nodeLimit });
  attempts.push(latest);
  if (latest.status !== "optimal") break;
}
console.log(JSON.stringify(attempts));
