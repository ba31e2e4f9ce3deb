import { expect, test } from "vitest";
import { aStar, beam, lns, scorePlan, solve } from "../index.ts";
import { tour } from "../tours.fixture.ts";

/** Solves with `lns`, and checks each plan that it offers. */
function improved(problem, options) {
  const scores = [];
  const onImprove = ({ actions, score }) => {
    expect(scorePlan(problem, actions)).toMatchObject({ isComplete: true, score });
    scores.push(score);
  };
  return { ...solve(problem, { strategy: lns(), onImprove, ...options }), scores };
}

test.each([[["key", "bound"]], [["key"]], [[]]])(
  "with %j it beats a beam on a tour, for the same nodes",
  (uses) => {
    const total = (solver) =>
      [1, 2, 3].reduce((sum, seed) => sum + solver(tour(40, { uses, seed })).score, 0);
    expect(total((problem) => improved(problem, { nodeLimit: 60_000 }))).toBeLessThan(
      0.97 * total((problem) => solve(problem, { strategy: beam(), nodeLimit: 60_000 })),
    );
  },
);

test.each([1, 2, 3])("it ends with a proof (tour %d)", (seed) => {
  const problem = tour(10, { seed });
  expect(improved(problem)).toMatchObject({
    status: "optimal",
    score: solve(problem, { strategy: aStar() }).score,
  });
});

test("it matches actions that are made anew by their content", () => {
  const plain = tour(25);
  const problem = {
    ...plain,
    actions: (state) => plain.actions(state).map((to) => ({ to })),
    apply: (state, { to }) => plain.apply(state, to),
    step: (state, { to }) => plain.step(state, to),
  };
  expect(improved(problem, { nodeLimit: 10_000 }).scores).toEqual(
    improved(plain, { nodeLimit: 10_000 }).scores,
  );
});

test("it offers no illegal plan where a key merges mirror images", () => {
  // A walk along a line, which earns by its distance from the middle. Stepping outwards has a name for each side.
  const problem = {
    objective: "maximize",
    initial: [0, 0],
    actions: ([at, moves]) => (moves === 40 ? [] : at === 0 ? [-1, 1] : [-at, Math.sign(at), -Math.sign(at)]),
    apply: ([at, moves], by) => [at + by, moves + 1],
    step: (_from, _by, [at, moves]) => (7 * Math.abs(at) * moves) % 11,
    key: ([at, moves]) => [Math.abs(at), moves],
  };
  expect(improved(problem)).toMatchObject({ status: "optimal", score: solve(problem).score });
});

test("it shortens a path that it is given, past the reach of its beam", () => {
  const ways = { E: [1, 0], N: [0, 1], W: [-1, 0], S: [0, -1] };
  const problem = {
    objective: "minimize",
    initial: [0, 0],
    actions: () => Object.keys(ways),
    apply: ([x, y], way) => [x + ways[way][0], y + ways[way][1]],
    isGoal: ([x, y]) => x === 200 && y === 0,
    key: (at) => at,
  };
  const startFrom = [..."NEES".repeat(100)];
  expect(improved(problem, { startFrom, nodeLimit: 30_000 }).score).toBeLessThan(220);
});
