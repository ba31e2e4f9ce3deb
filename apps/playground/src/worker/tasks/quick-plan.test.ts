import { expect, test } from "vitest";
import { progressWith, resultWith } from "./quick-plan.ts";

const QUICK = { status: "feasible", strategy: "beam", score: 200, bound: 95, actions: ["quick"] };
const STOPPED = { status: "unknown", strategy: "ida-star", stoppedBy: "signal", bound: 103 };
const planned = (score) => ({ ...STOPPED, status: "feasible", score, actions: ["own"] });

test.each([
  [STOPPED, { score: 200, bound: 103, gap: 0.485, actions: ["quick"], foundBy: "beam" }],
  [
    { ...STOPPED, bound: undefined },
    { score: 200, bound: 95 },
  ],
  [planned(300), { score: 200, bound: 103, actions: ["quick"] }],
  [planned(150), { score: 150, bound: 103, actions: ["own"] }],
])("Stop keeps the best plan and bound that were shown: %#", (result, expected) => {
  const { score, bound } = expected;
  expect(progressWith(QUICK, result)).toMatchObject({ score, bound });
  expect(resultWith(QUICK, result)).toMatchObject({ ...expected, status: "feasible", stoppedBy: "signal" });
});

test("no hint says that there is no plan, beside the one that stands in", () => {
  expect(resultWith(QUICK, { ...STOPPED, hints: ["reached no goal"] }).hints).toBeUndefined();
});

test.each(["nodes", undefined])("a search that is stopped by %s keeps its own result", (stoppedBy) => {
  expect(resultWith(QUICK, { ...STOPPED, stoppedBy }).status).toBe("unknown");
});
