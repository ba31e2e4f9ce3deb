import { describe, expect, test } from "vitest";
import { forwardStrategies, graph } from "./graphs.fixture.ts";
import { missingFor, solve } from "./index.ts";
import { tour } from "./tours.fixture.ts";

const problem = graph("S→A:1, S→B:1, S→G:5, S→X:Infinity, A→G:1, B→G:1");
const edge = (from, to, cost) => ({ from, to, cost });

describe.each(forwardStrategies().filter((one) => missingFor(problem, one).length === 0))(
  "$name",
  (strategy) => {
    test("beats a start, or proves it", () => {
      expect(solve(problem, { strategy, startFrom: [edge("S", "G", 5)] })).toMatchObject({
        status: "optimal",
        score: 2,
      });
      const startFrom = [edge("S", "B", 1), edge("B", "G", 1)];
      const onImprove = () => expect.unreachable();
      expect(solve(problem, { strategy, startFrom, onImprove })).toMatchObject({
        status: "optimal",
        actions: startFrom,
        foundBy: "start",
      });
    });
  },
);

test.each([{ timeLimitMs: 0 }, { nodeLimit: 0 }, { stopAt: "first" }, { signal: { aborted: true } }])(
  "a start is kept with %j",
  (limits) => {
    expect(solve(problem, { ...limits, startFrom: [edge("S", "G", 5)] })).toMatchObject({
      status: "feasible",
      score: 5,
      state: "G",
    });
  },
);

test.each([
  [
    [edge("S", "A", 1), edge("B", "G", 1)],
    /move 2 \(index 1\): expected one of {"from":"A".*, found {"from":"B"/,
  ],
  [[edge("S", "X", Infinity)], /move 1 .*found {"from":"S","to":"X"/],
  [[edge("S", "G", 5), 1n], /move 2 .*since it has reached a goal, found 1n/],
  [[edge("S", "A", 1)], /unfinished: expected a goal .* after its 1 move$/],
  ["SG", /startFrom must be an array of actions, .* but is "SG"/],
])("a bad start is refused: %#", (startFrom, message) => {
  expect(() => solve(problem, { startFrom })).toThrow(message);
});

test.each([problem.isGoal, undefined])("a start whose value forbids its ending says so: %#", (isGoal) => {
  const forbidden = { ...problem, isGoal, value: () => Infinity };
  expect(() => solve(forbidden, { startFrom: [edge("S", "G", 5)] })).toThrow(
    "startFrom stops where no plan may end: expected a finite value after its 1 move, found Infinity",
  );
});

describe.each(["minimize", "maximize"])("stopAtGap, to %s", (objective) => {
  test("stops as soon as score and bound are that close", () => {
    const result = solve(tour(30, { objective }), { stopAtGap: 0.45, nodeLimit: 1e6 });
    expect(result).toMatchObject({ status: "feasible", stoppedBy: "target" });
    expect(Math.abs(result.score - result.bound)).toBeLessThanOrEqual(0.45 * Math.abs(result.score));
  });

  test("of 0 gives a proof", () => {
    const result = solve(tour(8, { objective }), { stopAtGap: 0 });
    expect(result).toMatchObject({ status: "optimal", score: solve(tour(8, { objective })).score });
    expect(result.stoppedBy).toBeUndefined();
  });
});

test.each([-1, Number.NaN, "2%"])("stopAtGap %s is refused", (stopAtGap) => {
  expect(() => solve(problem, { stopAtGap })).toThrow(/stopAtGap must be a number, 0 or more/);
});
