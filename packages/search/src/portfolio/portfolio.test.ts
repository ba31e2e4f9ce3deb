import { expect, test } from "vitest";
import { aStar, iterativeDeepening, solve } from "../index.ts";
import { tour } from "../tours.fixture.ts";

/** An 8-puzzle that cannot be solved. A move is the change in the blank's place. */
const tiles = {
  objective: "minimize",
  initial: [0, 2, 1, 3, 4, 5, 6, 7, 8],
  actions(board) {
    const blank = board.indexOf(0);
    return [-3, 3, ...(blank % 3 > 0 ? [-1] : []), ...(blank % 3 < 2 ? [1] : [])].filter(
      (by) => board[blank + by],
    );
  },
  apply(board, by) {
    const blank = board.indexOf(0);
    return board.with(blank, board[blank + by]).with(blank + by, 0);
  },
  isGoal: (board) => board.every((tile, place) => tile === place),
  key: (board) => board,
  bound: (board) =>
    board.reduce(
      (sum, tile, at) =>
        sum + (tile && Math.abs((tile % 3) - (at % 3)) + Math.abs(((tile / 3) | 0) - ((at / 3) | 0))),
      0,
    ),
};

test("undoes loses no proof", () => {
  const problem = { ...tiles, undoes: (by, previous) => by === -previous };
  expect(solve(problem)).toMatchObject({ status: "infeasible", strategy: "a-star" });
});

test("with no limit, the improver works only in case of a signal, and adds at most a tenth", () => {
  const [alone, unheard, shared] = [{ strategy: aStar() }, {}, { signal: { aborted: false } }].map(
    (options) => solve(tiles, options).stats.expanded,
  );
  expect(unheard).toBe(alone);
  expect(shared).toBeGreaterThan(alone);
  expect(shared).toBeLessThanOrEqual(1.1 * alone);
});

test("a signal finds a plan, and one that never comes changes none", () => {
  const problem = tour(16);
  const signal = { aborted: false };
  const plans = [];
  const { actions } = solve(problem, { signal, onImprove: (plan) => plans.push(plan) });
  expect(plans.length).toBeGreaterThan(1);
  expect(actions).toEqual(solve(problem).actions);
  const onImprove = () => Object.assign(signal, { aborted: true });
  expect(solve(tour(40), { signal, onImprove })).toMatchObject({ status: "feasible", foundBy: "lns" });
});

test("a round that outgrows its budget ends at the same node on every run", () => {
  const line = {
    objective: "minimize",
    initial: 0,
    actions: (at) => (at < 40 ? [0] : [0, 1, 2]),
    apply: (at) => at + 1,
    isGoal: (at) => at === 51,
  };
  const results = [Infinity, 1e9, Infinity, 1e9].map((timeLimitMs) => {
    const { stats, ...result } = solve(line, {
      strategy: iterativeDeepening(),
      nodeLimit: 55_000,
      timeLimitMs,
    });
    return JSON.stringify([result, stats.generated]);
  });
  expect(new Set(results).size).toBe(1);
});

test.each([11, 14, 18])("no tie is announced as better, among %d items with decimal worths", (items) => {
  const knapsack = {
    objective: "maximize",
    initial: [0, 2 * items],
    actions: ([item, room]) => (item === items ? [] : 1 + (item % 5) <= room ? [0, 1] : [0]),
    apply: ([item, room], taken) => [item + 1, room - taken * (1 + (item % 5))],
    step: ([item], taken) => (taken * (1 + ((4 * item) % 7))) / 10,
  };
  const tenths = [];
  solve(knapsack, { nodeLimit: 1e6, onImprove: ({ score }) => tenths.push(Math.round(10 * score)) });
  expect(tenths).toEqual([...new Set(tenths)]);
});
