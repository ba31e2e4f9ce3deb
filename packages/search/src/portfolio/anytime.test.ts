import { describe, expect, test } from "vitest";
import { anytime, aStar, auto, beam, branchAndBound, dfs, idaStar, lns, scorePlan, solve } from "../index.ts";
import { tour } from "../tours.fixture.ts";

describe.each([[["key", "bound"]], [["key"]], [["bound"]], [[]]])("on a tour with %j", (uses) => {
  test("a thousand nodes give a plan", () => {
    const problem = tour(25, { uses });
    const { status, actions, score } = solve(problem, { nodeLimit: 1000 });
    expect(status).toBe("feasible");
    expect(scorePlan(problem, actions)).toMatchObject({ isComplete: true, score });
  });

  test("the clock changes no plan and no count", () => {
    const problem = tour(20, { uses });
    // Under a time limit the clock is read far more often, so slices end elsewhere.
    const [first, second] = [Infinity, 1e9].map((timeLimitMs) => {
      const { stats, ...result } = solve(problem, { nodeLimit: 40_000, timeLimitMs });
      return { ...result, generated: stats.generated };
    });
    expect(second).toEqual(first);
  });
});

test("an early deadline beats the first plans of a depth-first prover, and a poor start", () => {
  const gains = tour(40, { objective: "maximize" });
  const greedy = (problem) => solve(problem, { strategy: beam({ width: 1 }) }).score;
  expect(solve(gains, { nodeLimit: 3000 }).score).toBeGreaterThanOrEqual(greedy(gains));
  const costs = tour(40);
  const startFrom = costs.actions(costs.initial);
  expect(solve(costs, { nodeLimit: 3000, startFrom }).score).toBeLessThanOrEqual(greedy(costs));
});

test("under a deadline, lns goes on when its beam has filled the memory", () => {
  const limits = { nodeLimit: 30_000, memoryLimitBytes: 200_000 };
  expect(solve(tour(40), { strategy: lns(), ...limits }).stoppedBy).toBe("nodes");
});

test("a head start keeps lns waiting, unless a limit or a target calls for an early plan", () => {
  const walk = {
    objective: "minimize",
    initial: [7, 7],
    actions: (left) => [0, 1].filter((axis) => left[axis] > 0),
    apply: (left, axis) => left.with(axis, left[axis] - 1),
    isGoal: ([x, y]) => x + y === 0,
    bound: ([x, y]) => Math.floor((x + y) / 2),
  };
  const work = (strategy, limits = {}) => solve(walk, { strategy, ...limits }).stats.generated;
  const patient = anytime(idaStar(), { headStart: 1e6 });
  expect(work(patient)).toBe(work(idaStar()));
  expect(work(patient)).not.toBe(work(anytime(idaStar(), { headStart: 0 })));
  for (const limits of [{ nodeLimit: 1e9 }, { timeLimitMs: 1e9 }, { stopAt: 20 }, { stopAtGap: 0.5 }])
    expect(work(patient, limits)).toBe(work(anytime(idaStar()), limits));
  expect(() => anytime(idaStar(), { headStart: -1 })).toThrow("headStart must be a number, 0 or more");
});

test("a strategy's name is no strategy", () => {
  expect(() => solve(tour(5), { strategy: "lns" })).toThrow(
    'such as the result of calling dfs(), but is "lns"',
  );
});

test("the result says which search found the plan, and how far it is from the bound", () => {
  const { strategy, foundBy, boundBy = strategy, gap, score, bound } = solve(tour(40), { nodeLimit: 5000 });
  expect([strategy, foundBy, boundBy]).toEqual(["a-star", "lns", "a-star"]);
  expect(gap).toBe((score - bound) / score);
});

test.each([1, 2, 3])("a proof that can be divided ends with the prover's own plan (tour %d)", (seed) => {
  // Each round trip ties with its reverse.
  for (const [prover, problem] of [
    [idaStar(), tour(10, { seed, uses: ["bound"] })],
    [branchAndBound(), tour(12, { seed, uses: ["bound"], objective: "maximize" })],
  ]) {
    const improvements = [];
    const result = solve(problem, {
      strategy: anytime(prover),
      onImprove: ({ score }) => improvements.push(score),
    });
    expect(result).toMatchObject({
      status: "optimal",
      actions: solve(problem, { strategy: prover }).actions,
    });
    expect(result.foundBy).toBeUndefined();
    expect(new Set(improvements).size).toBe(improvements.length);
  }
});

test("a proof takes few more states than the prover's alone", () => {
  const problem = tour(15);
  const [alone, shared] = [aStar(), auto()].map((strategy) => solve(problem, { strategy }));
  expect(shared).toMatchObject({ status: "optimal", score: alone.score });
  expect(shared.stats.generated).toBeLessThan(1.3 * alone.stats.generated);
});

test("when the frontier fills the memory, plans go on improving within the cap", () => {
  const limits = { memoryLimitBytes: 400_000 };
  const [early, late] = [500, 150_000].map((nodeLimit) => solve(tour(40), { ...limits, nodeLimit }));
  expect(late).toMatchObject({ strategy: "branch-and-bound", stoppedBy: "nodes", foundBy: "lns" });
  expect(late.score).toBeLessThan(early.score);
  expect(late.stats.peakBytes).toBeLessThanOrEqual(limits.memoryLimitBytes);
});

test("a prover that is left early may clean up", () => {
  let [isClosed, polls] = [false, 0];
  const prover = {
    name: "tidy",
    *search(space, run) {
      try {
        return yield* dfs().search(space, run);
      } finally {
        isClosed = true;
      }
    },
  };
  solve(tour(25), {
    strategy: anytime(prover),
    signal: {
      get aborted() {
        return ++polls > 2;
      },
    },
  });
  expect(isClosed).toBe(true);
});

describe("with undoes", () => {
  const common = {
    objective: "minimize",
    key: (state) => state,
    bound: () => 0,
    undoes: (move, last) => move === -last,
  };

  test("a space that grows like a tree gets IDA*", () => {
    const words = {
      ...common,
      initial: [],
      actions: () => [1, -1, 2, -2],
      apply: (word, letter) => (word.at(-1) === -letter ? word.slice(0, -1) : [...word, letter]),
      isGoal: (word) => word.join("") === "1212121212",
    };
    expect(solve(words)).toMatchObject({ status: "optimal", score: 10, strategy: "ida-star" });
  });

  test.each([0, 5000])("a grid keeps A*, after a corridor of %d", (corridor) => {
    const grid = {
      ...common,
      initial: [-corridor, 0],
      actions: ([x]) => (x < 0 ? [1] : [1, -1, 2, -2]),
      apply: ([x, y], way) => (Math.abs(way) === 1 ? [x + way, y] : [x, y + way / 2]),
      isGoal: ([x, y]) => x === 40 && y === 40,
    };
    expect(solve(grid, { nodeLimit: 1e5 })).toMatchObject({
      status: "optimal",
      score: corridor + 80,
      strategy: "a-star",
    });
  });
});
