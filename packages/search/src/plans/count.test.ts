import fc from "fast-check";
import { expect, test } from "vitest";
import { build, graph, shapes } from "../graphs.fixture.ts";
import { count, reachable, solutions } from "../index.ts";

function* everyPlan(problem, state = problem.initial, plan = [], score = 0) {
  yield { state, plan, score };
  if (problem.isGoal?.(state) || plan.length === problem.maxDepth) return;
  for (const action of problem.actions(state)) {
    const step = problem.step?.(state, action) ?? (problem.value ? 0 : 1);
    if (Number.isFinite(step))
      yield* everyPlan(problem, problem.apply(state, action), [...plan, action], score + step);
  }
}

test("count and solutions agree with listing every plan", () => {
  const law = fc.property(shapes, fc.constantFrom(undefined, 4000), (shape, memoryLimitBytes) => {
    const { problem, isEndless } = build({
      goals: [1],
      ...shape,
      maxDepth: shape.maxDepth && Math.min(shape.maxDepth, 4),
    });
    fc.pre(!isEndless && problem.isGoal !== undefined);
    const ends = [...everyPlan(problem)].filter(
      ({ state }) => problem.isGoal(state) && Number.isFinite(problem.value?.(state) ?? 0),
    );
    expect(count(problem, { memoryLimitBytes })).toMatchObject({
      count: BigInt(ends.length),
      complete: true,
    });
    expect([...solutions(problem)]).toEqual(ends.map(({ plan }) => plan));
  });
  fc.assert(law, { seed: 3, numRuns: 800 });
});

test("reachable gives each state once, with its least score and depth, nearest first", () => {
  const law = fc.property(shapes, (shape) => {
    const edges = shape.edges.map(([from, to, cost]) => [from, to, Math.abs(cost)]);
    const { problem, isEndless } = build({
      ...shape,
      edges,
      heights: undefined,
      scale: 1,
      objective: "minimize",
      uses: { key: true },
    });
    fc.pre(!isEndless);
    const ways = [...everyPlan(problem)].map(({ state, score, plan }) => ({
      state,
      score,
      depth: plan.length,
    }));
    const nearest = ways
      .sort((a, b) => a.score - b.score || a.depth - b.depth)
      .filter((way, index) => ways.findIndex(({ state }) => state.node === way.state.node) === index);
    const found = [...reachable(problem)];
    expect(found.map(({ score }) => score)).toEqual(nearest.map(({ score }) => score));
    expect(found).toEqual(expect.arrayContaining(nearest));
  });
  fc.assert(law, { seed: 4, numRuns: 400 });
});

const coins = (flips) => ({
  objective: "minimize",
  initial: 0,
  actions: () => "ht",
  apply: (n) => n + 1,
  isGoal: (n) => n === flips,
  key: (n) => n,
});

test("a count may pass what a number holds", () => {
  expect(count(coins(300), { nodeLimit: 1000 }).count).toBe(2n ** 300n);
});

test("only a cycle that leads on to a goal makes a count endless", () => {
  expect(count(graph("S→A:1, A→B:1, B→A:1, S→B:1, S→G:1")).count).toBe(1n);
  expect(() => count(graph("S→A:1, A→B:1, B→A:1, A→G:1"))).toThrow("endless");
  expect(() => [...solutions(graph("S→A:1, A→S:1, A→G:1"))]).toThrow("endless");
});

test("listings are lazy, and say whether a limit cut them short", () => {
  expect(solutions(coins(200)).next().value).toEqual(Array(200).fill("h"));
  for (const list of [solutions, reachable]) {
    const [cut, whole] = [list(coins(6), { nodeLimit: 3 }), list(coins(6))];
    expect([...cut].length).toBeLessThan([...whole].length);
    expect([cut.complete, cut.stoppedBy, whole.complete]).toEqual([false, "nodes", true]);
  }
  expect(count(coins(6), { nodeLimit: 3 })).toMatchObject({ complete: false, stoppedBy: "nodes" });
});
