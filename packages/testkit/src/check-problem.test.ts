import { builtInStrategies, solve } from "@grid/search";
import fc from "fast-check";
import { expect, test } from "vitest";
import { build, shapes } from "../../search/src/graphs.fixture.ts";
import { assertSound, checkProblem, checkStrategy } from "./index.ts";

/** Pick digits with the greatest sum, within a budget. */
const digits = (length, rest = {}) => ({
  objective: "maximize",
  initial: { picked: [], room: length },
  actions: ({ picked, room }) => (picked.length < length ? [0, 1, 2].filter((digit) => digit <= room) : []),
  apply: ({ picked, room }, digit) => ({ picked: [...picked, digit], room: room - digit }),
  step: (_, digit) => digit,
  key: ({ picked, room }) => `${picked.length} ${room}`,
  bound: ({ room }) => room,
  dominance: { group: ({ picked }) => picked.length, dominates: (a, b) => a.room >= b.room },
  ...rest,
});

let calls = 0;
const faults = [
  [
    "bound",
    "is not optimistic",
    { bound: ({ picked, room }) => (picked.length > 1 ? Math.min(room - 1, 0) : room) },
  ],
  ["bound", "NaN", { bound: () => Number.NaN }],
  ["key", "equal keys", { key: ({ picked }) => picked.length }],
  ["key", "key()", { key: (state) => () => state }],
  [
    "dominance",
    "dominates the second",
    { dominance: { group: ({ picked }) => picked.length, dominates: (a, b) => a.room <= b.room } },
  ],
  [
    "apply",
    "changed the state",
    {
      apply: (state, digit) => ({
        picked: state.picked.push(digit) && state.picked,
        room: state.room - digit,
      }),
    },
  ],
  [
    "apply",
    "without a spare",
    {
      apply: ({ picked, room }, digit, spare = { room }) =>
        Object.assign(spare, { picked: [...picked, digit], room: spare.room - digit }),
    },
  ],
  [
    "apply",
    "two calls",
    { apply: ({ picked, room }, digit) => ({ picked: [...picked, digit], room: room - (calls++ % 2) }) },
  ],
  ["actions", "not deterministic", { actions: () => [calls++ % 2] }],
  ["step", "NaN", { step: (_, digit) => digit / digit }],
  ["value", "not deterministic", { value: () => calls++ }],
  ["undoes", "undoes the one before", { undoes: (a, b) => a === b }],
  ["objective", "must be", { objective: "most" }],
];

test.each(faults)("a small problem's %s is caught: %s", (method, message, members) => {
  const { findings } = checkProblem(digits(4, members));
  expect(findings).toMatchObject([{ method, message: expect.stringContaining(message) }]);
  expect(() => assertSound({ findings })).toThrow(method);
});

test.each([faults[0], faults[2], faults[4]])(
  "a large problem's %s is caught by sampling",
  (method, _, members) => {
    const { findings, coverage } = checkProblem(digits(30, members), { maxMoves: 20_000 });
    expect([findings.map((finding) => finding.method), coverage.exhaustive]).toEqual([[method], false]);
  },
);

test("a finding has the shortest actions, and the two values", () => {
  const { findings } = checkProblem(
    digits(4, { bound: ({ picked, room }) => (picked.at(-1) === 2 ? 0 : room) }),
  );
  expect(findings).toMatchObject([{ actions: [2], values: [0, 2] }]);
});

test("a spare that shares a part with a live state is caught", () => {
  const apply = (state, slot, spare) => {
    if (slot === 0) return { cells: state.cells, depth: state.depth + 1 };
    const next = spare ?? { cells: [] };
    next.cells[0] = state.cells[0] + 1;
    next.depth = state.depth + 1;
    return next;
  };
  const { findings } = checkProblem({
    objective: "maximize",
    initial: { cells: [0], depth: 0 },
    maxDepth: 3,
    actions: () => [0, 1],
    apply,
  });
  expect(findings[0].message).toContain("share a writable part");
});

test("a sound problem is never accused, and its best score is found", () => {
  const law = fc.property(shapes, (shape) => {
    const { problem, best } = build(shape);
    const report = checkProblem(problem);
    expect(report).toMatchObject({ findings: [], coverage: { exhaustive: true } });
    expect(report.bestScore).toBeCloseTo(best, 9);
  });
  fc.assert(law, { seed: 11, numRuns: 1000 });
  assertSound(checkProblem(digits(30), { maxMoves: 20_000 }));
});

test("rounding is no fault", () => {
  const problem = {
    objective: "minimize",
    initial: 90,
    actions: () => [1],
    apply: (n) => n - 1,
    isGoal: (n) => n === 0,
    step: () => Math.SQRT2,
    bound: (n) => n * Math.SQRT2,
  };
  expect(checkProblem(problem)).toMatchObject({ findings: [], coverage: { bounds: 91 } });
  expect(solve(problem).score).not.toBe(90 * Math.SQRT2);
});

test.each(builtInStrategies())("$name keeps the contract of a strategy", (strategy) => {
  const report = checkStrategy(strategy, { negativeSteps: strategy.name !== "dijkstra" });
  expect(report.findings).toEqual([]);
  expect(report.problems).toBeGreaterThan(20);
});

const strategyThat = (act) => ({
  name: "broken",
  *search(space, run) {
    yield;
    return act(space, run) === true;
  },
});

test.each([
  ["claims that there is no plan", () => true],
  ["claims that no plan beats", (_, run) => run.prove(3)],
  ["does not end at a goal", (space, run) => space.has.isGoal && run.offer(0, space.initial, [])],
  ["but the plan scores", (space, run) => space.has.isGoal || run.offer(99, space.initial, [])],
  ["is not allowed", (space, run) => run.offer(0, space.initial, ["fly"])],
  [
    "countExpanded",
    (space) => {
      while (space.actions(space.initial).length > 0)
        space.apply(space.initial, space.actions(space.initial)[0]);
    },
  ],
])("a broken strategy is caught: %s", (message, act) => {
  const problems = message === "but the plan scores" ? [digits(2)] : undefined;
  expect(checkStrategy(strategyThat(act), { problems }).findings[0].message).toContain(message);
});
