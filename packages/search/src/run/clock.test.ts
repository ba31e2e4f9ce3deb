import { afterEach, expect, test, vi } from "vitest";
import { builtInStrategies, missingFor, solveInSteps } from "../index.ts";

afterEach(() => vi.restoreAllMocks());

/** The calls of `actions` in each step, on a clock that only they move. */
function callsByStep(width, callMs, options) {
  let [now, calls] = [0, 0];
  vi.spyOn(performance, "now").mockImplementation(() => now);
  const moves = Array.from({ length: width }, (_, index) => index + 1);
  const problem = {
    objective: "minimize",
    initial: 0,
    actions() {
      [now, calls] = [now + callMs, calls + 1];
      return moves;
    },
    apply: (n, move) => (31 * n + move) % 1_000_003,
    isGoal: () => false,
    key: (n) => n,
    bound: () => 0,
  };
  if (options.strategy && missingFor(problem, options.strategy).length > 0) return [];
  const search = solveInSteps(problem, { ...options, nodeLimit: 4000 });
  const counts = [];
  for (; !search.next().done; calls = 0) counts.push(calls);
  return counts;
}

test.each(builtInStrategies())("a step of $name overruns by at most one call", (strategy) => {
  for (const [width, callMs, stepMs] of [
    [2, 0.1, undefined],
    [30, 0.1, undefined],
    [4, 0.1, 8],
    [3, 3, 1],
    [5, 0.01, 0.25],
  ]) {
    const due = (stepMs ?? 1) / callMs;
    const counts = callsByStep(width, callMs, { strategy, stepMs });
    expect(
      counts.filter((count) => count > Math.ceil(due) + 1 || count < due - 1),
      `${[width, callMs, stepMs]}`,
    ).toEqual([]);
  }
});

test("a step must have a length", () => {
  expect(() => callsByStep(2, 1, { stepMs: 0 })).toThrow("stepMs must be a number above 0");
});
