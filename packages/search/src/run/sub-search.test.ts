import { expect, test } from "vitest";
import { forwardStrategies, graph } from "../graphs.fixture.ts";
import { aStar, bfs, idaStar, solve } from "../index.ts";
import { spaceWith, subSearch } from "../toolkit.ts";

const around = (search) => ({ name: "outer", search });
const endless = {
  objective: "minimize",
  initial: 1,
  actions: () => [0, 1],
  apply: (n, bit) => 2 * n + bit,
  isGoal: () => false,
  key: (n) => n,
};

test.each([idaStar(), aStar()])("an inner $name proves nothing for the outer search", (inner) => {
  let ended;
  const strategy = around(function* (space, run) {
    const narrow = spaceWith(space, { actions: (state) => space.actions(state).slice(0, 1) });
    ended = yield* subSearch(inner, narrow, run);
    return false;
  });
  const result = solve(graph("S→G:9, S→G:1"), { strategy });
  expect([result.status, result.score, result.bound, result.strategy]).toEqual([
    "feasible",
    9,
    undefined,
    "outer",
  ]);
  expect(ended).toEqual({ finished: true, bound: 9 });
});

test.each(forwardStrategies())(
  "its own node limit ends only an inner $name, and frees its memory",
  (inner) => {
    const strategy = around(function* (space, run) {
      const { available } = run.memory;
      for (let turn = 0; turn < 3; turn++) {
        const fitting = spaceWith(space, { has: { ...space.has, bound: true }, floor: () => 0 });
        expect((yield* subSearch(inner, fitting, run, { nodeLimit: 40 })).finished).toBe(false);
        expect(run.memory.available).toBe(available);
      }
      return false;
    });
    const { stoppedBy, stats } = solve(endless, { strategy });
    expect([stoppedBy, stats.expanded]).toEqual([undefined, 120]);
    expect(solve(endless, { strategy, nodeLimit: 50 })).toMatchObject({
      stoppedBy: "nodes",
      stats: { expanded: 50 },
    });
  },
);

test("plans go to onPlan, under a cutoff of their own", () => {
  const plans = [];
  const strategy = around(function* (space, run) {
    run.offer(1, "G", space.actions("S").slice(1, 2));
    const onPlan = (cost, state, actions) => plans.push([cost, state, actions.length]);
    yield* subSearch(aStar(), spaceWith(space, { initial: "A" }), run, { onPlan });
    expect(yield* subSearch(aStar(), spaceWith(space, { initial: "A" }), run, { onPlan, cutoff: 5 })).toEqual(
      { finished: true, bound: 5 },
    );
    return false;
  });
  expect(solve(graph("S→A:1, S→G:1, A→G:5"), { strategy }).score).toBe(1);
  expect(plans).toEqual([[5, "G", 1]]);
});

test("an inner strategy that does not fit is refused", () => {
  const strategy = around((space, run) => subSearch(bfs(), space, run));
  expect(() => solve(graph("S→G:1"), { strategy })).toThrow("bfs does not fit this inner search");
});

test("keys from the space stay valid in a Map", () => {
  const buffer = new Uint8Array(2);
  const keys = [1, "1", 1n, "\uffff", "", buffer, buffer, Uint8Array.of(5, 5), buffer.subarray(2)];
  const problem = { ...endless, key: (n) => (keys[n] === buffer ? buffer.fill(n) : keys[n]) };
  let made;
  solve(problem, {
    strategy: around(function* (space) {
      made = keys.map((_, n) => space.key(n));
      yield;
      return false;
    }),
  });
  expect([new Set(made).size, made[5] === made[7]]).toEqual([keys.length - 1, true]);
});
