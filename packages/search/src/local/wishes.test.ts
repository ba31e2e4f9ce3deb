import fc from "fast-check";
import { expect, test } from "vitest";
import { auto, dfs, lns, scorePlan, solve } from "../index.ts";
import { tour } from "../tours.fixture.ts";

/** One of five people for each day. Nobody works two days running, on leave, or more than their share. */
function rota(days, isAway = () => false) {
  const people = [0, 1, 2, 3, 4];
  return {
    objective: "minimize",
    initial: { day: 0, last: -1, worked: people.map(() => 0) },
    actions: ({ day, last, worked }) =>
      people.filter((who) => who !== last && worked[who] < days / 5 && !isAway(who, day)),
    apply: ({ day, worked }, who) => ({ day: day + 1, last: who, worked: worked.with(who, worked[who] + 1) }),
    step: ({ day }, who) => 2 * who + ((7 * day * (who + 1)) % 5),
    isGoal: ({ day }) => day === days,
    key: (state) => state,
    bound: () => 0,
  };
}

/** The same problem, with each action made an object. */
function withObjects(problem, wrap, unwrap) {
  return {
    ...problem,
    actions: (state) => problem.actions(state).map((action) => wrap(action, state)),
    apply: (state, action) => problem.apply(state, unwrap(action)),
    step: (state, action) => problem.step(state, unwrap(action)),
  };
}

const IN_TURN = Array.from({ length: 20 }, (_, day) => day % 5);

test.each([auto(), lns()])("$name climbs from dead ends to a plan", (strategy) => {
  const problem = rota(100);
  expect(solve(problem, { strategy: dfs(), nodeLimit: 60_000 }).status).toBe("unknown");
  const { actions, score } = solve(problem, { strategy, nodeLimit: 60_000 });
  expect(scorePlan(problem, actions)).toMatchObject({ isComplete: true, score });
});

test.each([1, 2, 3])("it climbs from goals that value forbids (tour %d)", (seed) => {
  const free = tour(25, { seed });
  const most = 1.01 * solve(free, { strategy: lns(), nodeLimit: 50_000 }).score;
  const problem = {
    ...free,
    initial: { ...free.initial, spent: 0 },
    apply: (state, to) => ({ ...free.apply(state, to), spent: state.spent + free.step(state, to) }),
    value: (state) => (state.spent + free.value(state) <= most ? free.value(state) : Infinity),
  };
  expect(solve(problem, { strategy: lns(), nodeLimit: 300_000, stopAt: "first" }).score).toBeLessThanOrEqual(
    most,
  );
});

test.each([
  ["says where it starts", (to, { at }) => ({ from: at, to })],
  ["holds a function", (to) => ({ to, go: () => to })],
  [
    "holds a Set",
    (to) => ({
      seen: new Set([to]),
      get to() {
        return to;
      },
    }),
  ],
])("an action that %s does as well as a number", (_, wrap) => {
  const options = { strategy: lns(), nodeLimit: 60_000 };
  const plain = tour(30, { uses: ["key"] });
  const { score } = solve(
    withObjects(plain, wrap, ({ to }) => to),
    options,
  );
  expect(score).toBeLessThan(1.03 * solve(plain, options).score);
});

test("a seed gives another run, and the same one each time", () => {
  const scoresOf = (strategy) => {
    const scores = [];
    solve(tour(40), { strategy, nodeLimit: 30_000, onImprove: ({ score }) => scores.push(score) });
    return scores;
  };
  for (const make of [lns, auto]) {
    expect(scoresOf(make({ seed: 5 }))).toEqual(scoresOf(make({ seed: 5 })));
    expect(scoresOf(make({ seed: 5 }))).not.toEqual(scoresOf(make()));
  }
  expect(() => lns({ seed: 0.5 })).toThrow("seed must be a whole number");
});

test("repair keeps the rest of a plan with a slot that is no longer legal", () => {
  const problem = { ...rota(25, (who, day) => who === 2 && day === 7), isGoal: ({ day }) => day === 20 };
  expect(() => solve(problem, { startFrom: IN_TURN })).toThrow("illegal at move 8");
  const { actions, foundBy } = solve(problem, { startFrom: IN_TURN, repair: true, nodeLimit: 0 });
  expect([actions, foundBy]).toEqual([IN_TURN.with(7, 0), "start"]);
});

test("repair drops a town that has gone from a tour, and adds one that is new", () => {
  const { actions } = solve(tour(6), { startFrom: [4, 9, 2, 1, 3], repair: true, nodeLimit: 0 });
  expect(actions.toSorted()).toEqual([1, 2, 3, 4, 5]);
  expect(actions.filter((town) => town !== 5)).toEqual([4, 2, 1, 3]);
});

test("repair keeps the wishes after one that is missing", () => {
  const rooms = [2, 0, 1, 2, 1, 0];
  const problem = {
    objective: "minimize",
    initial: [],
    actions: ({ length: task }) => [0, 1, 2].map((room) => ({ task, room })),
    apply: (placed, { room }) => [...placed, room],
    isGoal: (placed) => placed.length === rooms.length,
    value: (placed) => placed.filter((room, task) => room !== rooms[task]).length,
  };
  const startFrom = rooms.map((room, task) => ({ task, room })).slice(1);
  expect(solve(problem, { startFrom, repair: true, nodeLimit: 0 }).state.slice(1)).toEqual(rooms.slice(1));
});

test("a repair that leads to a dead end is where the climb starts", () => {
  // A lock, which takes its last digit only if all before it are right. The start lacks that digit.
  const code = [..."314159265358979323846264338327"].map(Number);
  const problem = {
    objective: "minimize",
    initial: { at: 0, isRight: true },
    actions: ({ at, isRight }) => (isRight || at < code.length - 1 ? [...Array(10).keys()] : []),
    apply: ({ at, isRight }, digit) => ({ at: at + 1, isRight: isRight && digit === code[at] }),
    isGoal: ({ at }) => at === code.length,
    value: ({ isRight }) => (isRight ? 0 : Infinity),
    step: ({ isRight }) => Number(!isRight),
    maxDepth: code.length,
  };
  const startFrom = code.slice(0, -1);
  const statusWith = (options) => solve(problem, { strategy: lns(), nodeLimit: 1500, ...options }).status;
  expect(statusWith({ startFrom, repair: true, nodeLimit: 0 })).toBe("unknown");
  expect(statusWith({})).toBe("unknown");
  expect(statusWith({ startFrom, repair: true })).not.toBe("unknown");
});

test("whatever the wishes, repair changes no proof", () => {
  const wishes = fc.array(fc.oneof(fc.nat(6), fc.constant({ who: 1 })), { maxLength: 14 });
  const law = fc.property(wishes, fc.nat(30), (startFrom, leave) => {
    const problem = rota(10, (who, day) => (3 * who + 5 * day + leave) % 4 === 0);
    const { status, score } = solve(problem);
    const result = solve(problem, { startFrom, repair: true, strategy: lns() });
    expect([result.status, result.score]).toEqual([status, score]);
  });
  fc.assert(law, { seed: 24, numRuns: Number(process.env.PROPERTY_RUNS ?? 40) });
});
