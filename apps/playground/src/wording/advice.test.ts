import { expect, test } from "vitest";
import { recommend, warningsAbout } from "./advice.ts";

const row = (strategy, status, score, { ms = 1, nodes = 1, ...more } = {}) => ({
  strategy,
  status,
  score,
  objective: "minimize",
  stats: { elapsedMs: ms, expanded: nodes },
  ...more,
});

test.each([
  [
    "the fastest proof",
    [row("a", "optimal", 3, { ms: 90 }), row("b", "optimal", 3, { ms: 20, nodes: 9 })],
    "b",
  ],
  [
    "fewer nodes at a like time",
    [row("a", "optimal", 3, { ms: 20, nodes: 9 }), row("b", "optimal", 3, { ms: 22 })],
    "b",
  ],
  ["a proof before a faster guess", [row("a", "feasible", 3), row("b", "optimal", 3, { ms: 900 })], "b"],
  [
    "the best plan where nothing is proven",
    [row("a", "unknown"), row("b", "feasible", 4), row("c", "feasible", 5)],
    "b",
  ],
  [
    "the highest score of a maximum",
    [4, 5].map((score) => row(`s${score}`, "feasible", score, { objective: "maximize" })),
    "s5",
  ],
  ["nothing without a plan", [row("a", "unknown")], undefined],
])("recommends %s", (_, rows, strategy) => {
  expect(recommend({ rows })?.strategy).toBe(strategy);
});

test("a claim about nodes names its rows, since a slower one may have fewer", () => {
  const rows = [
    row("slow", "optimal", 3, { ms: 90, nodes: 2 }),
    row("a", "optimal", 3, { ms: 20, nodes: 9 }),
    row("b", "optimal", 3, { ms: 22, nodes: 5 }),
  ];
  expect(recommend({ rows })).toEqual({
    strategy: "b",
    reason: "The fastest proofs, by a and b, are too close to call. Of those, it took the fewest nodes: 5.",
  });
});

test.each([
  [[row("a", "optimal", 3), row("b", "optimal", 4)], "a proves 3, but b proves 4"],
  [[row("a", "infeasible"), row("b", "feasible", 4, { stoppedBy: "time" })], "no solution, but b finds 4"],
])("warns of a conflict, and recommends nothing: %#", (rows, warning) => {
  expect(warningsAbout({ rows, conflict: rows })).toEqual([expect.stringContaining(warning)]);
  expect(recommend({ rows, conflict: rows })).toBeUndefined();
});

test.each([
  [[row("a", "optimal", 3), row("b", "feasible", 4)], ["b is not exact"]],
  [[row("beam", "feasible", 4, { stoppedBy: "time" })], ["beam is not exact"]],
  [[row("a", "optimal", 3), row("b", "feasible", 4, { stoppedBy: "time" })], []],
])("warns of a strategy that is not exact: %#", (rows, warnings) => {
  expect(warningsAbout({ rows })).toEqual(warnings.map((warning) => expect.stringContaining(warning)));
});
