import { describe, expect, test } from "vitest";
import { forwardStrategies } from "./graphs.fixture.ts";
import { bfs, memoizedDfs, missingFor, solve } from "./index.ts";

const COUNT = Symbol("count");

/** Ways to make a state whose only difference from the next is where packing does not look. */
const hidingPlaces = {
  "a symbol": [(count) => ({ at: 0, [COUNT]: count }), (state) => state[COUNT]],
  "an array": [(count) => Object.assign([0], { count }), (state) => state.count],
  "a typed array": [(count) => Object.assign(Uint8Array.of(0), { count }), (state) => state.count],
  "a set": [(count) => Object.assign(new Set([0]), { count }), (state) => state.count],
  "no enumeration": [(count) => Object.defineProperty({}, "count", { value: count }), (state) => state.count],
  "a nested part": [
    (count) => ({ deep: new Map([[1, [{ [COUNT]: count }]]]) }),
    (state) => state.deep.get(1)[0][COUNT],
  ],
};

describe.each(Object.entries(hidingPlaces))("a count in %s", (_, [make, read]) => {
  const problem = {
    objective: "minimize",
    initial: make(0),
    actions: (state) => (read(state) < 9 ? [1, 2] : []),
    apply: (state, more) => make(read(state) + more),
    isGoal: (state) => read(state) === 9,
    key: (state) => state,
    bound: () => 0,
  };

  test("is part of the key", () => {
    for (const strategy of forwardStrategies().filter((one) => missingFor(problem, one).length === 0))
      expect(solve(problem, { strategy })).toMatchObject({ status: "optimal", score: 5 });
  });
});

test("a hidden property that comes late is an error that names key, and never a false proof", () => {
  for (let far = 0; far < 300; far++) {
    const walk = {
      objective: "minimize",
      initial: [0],
      actions: (state) => (state.hasLamp ? ["leave"] : state[0] < far ? ["on"] : ["take"]),
      apply: ([at], move) =>
        move === "take" ? Object.assign([at], { hasLamp: true }) : [move === "on" ? at + 1 : -1],
      isGoal: ([at]) => at < 0,
      key: (state) => state,
    };
    if (far < 3) expect(solve(walk).score).toBe(far + 2);
    else expect(() => solve(walk)).toThrow(/^key\(\) returned a value with the property hasLamp/);
  }
});

test("a function that marks a value is no part of its key", () => {
  const marked = (at) => Object.assign([at], { toJSON: () => at });
  const ring = { objective: "minimize", initial: marked(0), actions: () => [1], isGoal: () => false };
  const result = solve({ ...ring, apply: ([at]) => marked((at + 1) % 50), key: (state) => state });
  expect([result.status, result.stats.expanded]).toEqual(["infeasible", 50]);
});

test.each([bfs, memoizedDfs])("a search over many property names leaves later ones as small: %o", (make) => {
  const line = (key, length) => ({
    objective: "minimize",
    initial: 0,
    actions: () => [1],
    apply: (at) => at + 1,
    isGoal: (at) => at === length,
    key,
  });
  const peakWith = (name) => {
    const key = (at) => ({ [`${name}Row`]: at >> 6, [`${name}Column`]: at & 63 });
    return solve(line(key, 20_000), { strategy: make() }).stats.peakBytes;
  };
  const before = peakWith(`${make.name}Before`);
  const dictionary = (at) => ({ [`${make.name}${at}`]: 1 });
  expect(solve(line(dictionary, 6000), { strategy: make() }).score).toBe(6000);
  expect(peakWith(`${make.name}After`)).toBe(before);
});
