import { expect, test } from "vitest";
import { checkProblem } from "../index.ts";

const back = (state) => [1, 2].filter((by) => state >= by).map((by) => ({ state: state - by, action: by }));
const climb = (backward) => ({
  objective: "minimize",
  initial: 0,
  actions: () => [1, 2],
  apply: (state, by) => state + by,
  isGoal: (state) => state === 5 || state === 6,
  key: (state) => state,
  backward: { goals: [5, 6], predecessors: back, ...backward },
});

test("a sound backward has no finding", () => expect(checkProblem(climb({})).findings).toEqual([]));

test.each([
  ["lists 4 as a goal", { goals: [4, 5, 6] }],
  ["the goal 6 is not among", { goals: [5] }],
  ["of 2 lack the move 2 from 0", { predecessors: (state) => back(state).slice(0, 1) }],
  ["does not list it", { predecessors: (state) => [...back(state), { state: state - 3, action: 3 }] }],
  ["but it leads to", { predecessors: (state) => [...back(state), { state: state - 2, action: 1 }] }],
  ["{ state, action } is due", { predecessors: (state) => [state - 1] }],
])("a wrong backward is caught: %s", (message, backward) => {
  expect(checkProblem(climb(backward)).findings).toMatchObject([
    { method: "backward", message: expect.stringContaining(message) },
  ]);
});
