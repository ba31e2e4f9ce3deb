import { expect, test } from "vitest";
import { graph } from "../graphs.fixture.ts";
import { bfs, bidirectional, solve } from "../index.ts";

// A 2 × 2 × 2 cube with one corner held still. A corner is 3 × its number + its twist.
const FACES = {
  U: [
    [0, 1, 2, 3],
    [0, 0, 0, 0],
  ],
  R: [
    [0, 3, 6, 4],
    [2, 1, 2, 1],
  ],
  F: [
    [1, 0, 4, 5],
    [2, 1, 2, 1],
  ],
};
const SOLVED = [0, 3, 6, 9, 12, 15, 18];
const MOVES = Object.keys(FACES).flatMap((face) => [1, 2, 3].map((turns) => ({ face, turns })));

function turn(cube, { face, turns }) {
  const [places, twists] = FACES[face];
  const next = [...cube];
  places.forEach((place, at) => {
    const corner = cube[places[(at + 3) % 4]];
    next[place] = corner - (corner % 3) + ((corner + twists[at]) % 3);
  });
  return turns === 1 ? next : turn(next, { face, turns: turns - 1 });
}

test("on a cube it expands twenty times fewer states than bfs, and auto picks it", () => {
  const problem = {
    objective: "minimize",
    initial: [0, 4, 8, 3, 1, 7, 5].reduce((cube, move) => turn(cube, MOVES[move]), SOLVED),
    actions: () => MOVES,
    apply: turn,
    isGoal: (cube) => cube.every((corner, place) => corner === 3 * place),
    key: (cube) => cube,
    backward: {
      goals: [SOLVED],
      predecessors: (cube) =>
        MOVES.map(({ face, turns }) => ({
          state: turn(cube, { face, turns: 4 - turns }),
          action: { face, turns },
        })),
    },
  };
  const [oneWay, bothWays] = [solve(problem, { strategy: bfs() }), solve(problem)];
  expect(bothWays).toMatchObject({ status: "optimal", strategy: "bidirectional", score: oneWay.score });
  expect(20 * bothWays.stats.expanded).toBeLessThan(oneWay.stats.expanded);
});

test("where moves count 1, the first meeting ends it", () => {
  const flip = (stack, count) => [...stack.slice(0, count).reverse(), ...stack.slice(count)];
  const flips = [2, 3, 4, 5, 6, 7, 8];
  const goal = [0, 1, 2, 3, 4, 5, 6, 7];
  const expandedAtPlans = [];
  let expanded = 0;
  const actions = () => {
    expanded++;
    return flips;
  };
  const predecessors = (stack) => actions().map((action) => ({ state: flip(stack, action), action }));
  const problem = {
    objective: "minimize",
    initial: [0, 2, 4, 1, 6, 3, 7, 5],
    actions,
    apply: flip,
    isGoal: (stack) => `${stack}` === `${goal}`,
    key: (stack) => stack,
    backward: { goals: [goal], predecessors },
  };
  const { status } = solve(problem, { onImprove: () => expandedAtPlans.push(expanded) });
  expect(status).toBe("optimal");
  expect(expandedAtPlans).toEqual([expanded]);
});

test("a negative step is refused", () => {
  const backward = {
    goals: ["G"],
    predecessors: () => [{ state: "A", action: { from: "A", to: "G", cost: -1 } }],
  };
  expect(() => solve(graph("S→A:1, A→G:-1", { backward }), { strategy: bidirectional() })).toThrow("met -1");
});

test("halves that do not join are an error, and auto goes on without them", () => {
  const mirrored = {
    objective: "minimize",
    initial: -6,
    actions: () => [1, -1],
    apply: (n, by) => n + by,
    isGoal: (n) => Math.abs(n) === 2,
    key: Math.abs,
    backward: {
      goals: [2, -2],
      predecessors: (n) => [1, -1].map((action) => ({ state: n - action, action })),
    },
  };
  expect(() => solve(mirrored, { strategy: bidirectional() })).toThrow("equal keys must have the same moves");
  expect(solve(mirrored)).toMatchObject({ status: "optimal", score: 4 });
});

test.each([
  [(n) => [n - 1, n - 2], "must return each move as { state, action }, but returned 3"],
  [(n) => [{ state: n - 1 }], "must return each move as { state, action }"],
  [() => undefined, "must return an array or iterable"],
])("predecessors of the wrong shape are an error, and never a proof (%#)", (predecessors, message) => {
  const line = {
    objective: "minimize",
    initial: 0,
    actions: (n) => (n < 4 ? [1, 2] : []),
    apply: (n, by) => n + by,
    isGoal: (n) => n === 4,
    key: (n) => n,
    backward: { goals: [4], predecessors },
  };
  expect(() => solve(line)).toThrow(message);
});
