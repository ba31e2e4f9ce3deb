import { bfs, solveOrThrow } from "@grid/search";
import { expect, test } from "vitest";
import { TreeRecorder } from "./tree-recorder.ts";

test.each([
  ["numbers", (by) => by, (action) => action],
  ["sets", (by) => new Set([by]), (action) => [...action][0]],
  ["functions", (by) => () => by, (action) => action()],
])("the plan takes its own branch among %s that print alike", (_, wrap, unwrap) => {
  const problem = {
    objective: "minimize",
    initial: 0,
    actions: (sum) => (sum < 4 ? [1, 2].map(wrap) : []),
    apply: (sum, action) => sum + unwrap(action),
    isGoal: (sum) => sum === 4,
  };
  const recorder = new TreeRecorder(100);
  solveOrThrow(problem, { strategy: bfs(), onTrace: (event) => recorder.record(event) });
  const nodes = recorder.tree({ nameAction: () => "add" }, problem, [2, 2].map(wrap));
  expect([...nodes.keys()].filter((index) => nodes[index].isOnPlan)).toEqual([0, 2, 6]);
});
