import fc from "fast-check";
import { expect, test } from "vitest";
import { build, graph, shapes } from "../graphs.fixture.ts";
import { bestPlans, bestPlansAsync, rankedPlans, reachable } from "../index.ts";

const runs = { seed: 13, numRuns: Number(process.env.PROPERTY_RUNS ?? 800) };
const idsOf = (actions) => actions.map(({ id }) => id).join();
const rounded = (score) => Math.round(score * 1e5) / 1e5 + 0;

/** Every path of up to `longest` moves, in action order. */
function everyPath(problem, longest, isLoopless = false) {
  const paths = [];
  const walk = (nodes, actions, steps) => {
    const state = { node: nodes.at(-1) };
    const score = rounded(steps + (problem.value?.(state) ?? 0));
    paths.push({
      nodes,
      ids: idsOf(actions),
      steps: rounded(steps),
      score,
      isPlan: Number.isFinite(score) && (problem.isGoal?.(state) ?? true),
    });
    if (problem.isGoal?.(state) || actions.length === longest || paths.length > 3000) return;
    for (const action of problem.actions(state)) {
      const step = problem.step?.(state, action) ?? (problem.value ? 0 : 1);
      if (Number.isFinite(step) && !(isLoopless && nodes.includes(action.to)))
        walk([...nodes, action.to], [...actions, action], steps + step);
    }
  };
  walk([0], [], 0);
  fc.pre(paths.length <= 3000);
  return paths;
}

function keyed(shape) {
  const made = build({ ...shape, edges: shape.edges.slice(0, 12), uses: { ...shape.uses, key: true } });
  const sign = made.problem.objective === "minimize" ? 1 : -1;
  return { ...made, byScore: (a, b) => sign * (a - b) };
}

test("bestPlans agrees with listing every plan", () => {
  const law = fc.property(shapes, (shape) => {
    const { problem, best, isEndless } = keyed(shape);
    const wanted = everyPath(problem, problem.maxDepth ?? 2 * shape.size).filter(
      ({ isPlan, score }) => isPlan && score === rounded(best),
    );
    if (isEndless && wanted.some(({ nodes }) => new Set(nodes).size < nodes.length))
      return void expect(() => bestPlans(problem)).toThrow("endless");
    const found = bestPlans(problem);
    expect([
      found.complete,
      found.count,
      found.score === undefined ? undefined : rounded(found.score),
    ]).toEqual([true, BigInt(wanted.length), wanted[0]?.score]);
    expect([...found.plans()].map(idsOf)).toEqual(wanted.map(({ ids }) => ids));
    expect(found.states.map(({ node }) => node).sort()).toEqual(
      [...new Set(wanted.flatMap(({ nodes }) => nodes))].sort(),
    );
  });
  fc.assert(law, runs);
});

test.each([false, true])("rankedPlans agrees with sorting every plan (loopless: %s)", (loopless) => {
  const law = fc.property(shapes, (shape) => {
    const { problem, isEndless, byScore } = keyed(shape);
    fc.pre(loopless || !isEndless);
    const wanted = everyPath(problem, problem.maxDepth, loopless).filter(({ isPlan }) => isPlan);
    const listing = rankedPlans(problem, { loopless });
    const found = [...listing];
    expect(found.map(({ score }) => rounded(score))).toEqual(wanted.map(({ score }) => score).sort(byScore));
    expect([listing.complete, found.map(({ actions }) => idsOf(actions)).sort()]).toEqual([
      true,
      wanted.map(({ ids }) => ids).sort(),
    ]);
  });
  fc.assert(law, runs);
});

test("reachable by the objective agrees with listing every path", () => {
  const law = fc.property(shapes, (shape) => {
    const { problem, byScore } = keyed(shape);
    const paths = everyPath(problem, problem.maxDepth, problem.maxDepth === undefined).sort(
      (a, b) => byScore(a.steps, b.steps) || a.nodes.length - b.nodes.length,
    );
    const wanted = paths.filter(
      (path) => paths.find(({ nodes }) => nodes.at(-1) === path.nodes.at(-1)) === path,
    );
    const found = [...reachable(problem, { best: true })].map(({ state, score, depth }) => [
      state.node,
      rounded(score),
      depth,
    ]);
    expect(found.map(([, score]) => score)).toEqual(wanted.map(({ steps }) => steps));
    expect(found.sort()).toEqual(
      wanted.map(({ nodes, steps }) => [nodes.at(-1), steps, nodes.length - 1]).sort(),
    );
  });
  fc.assert(law, runs);
});

const plane = (step) => ({
  objective: "minimize",
  initial: [0, 0],
  actions: () => [
    [1, 0],
    [0, 1],
    [-1, 0],
    [0, -1],
  ],
  apply: ([x, y], [dx, dy]) => [x + dx, y + dy],
  ...(step && { step: () => step, bound: () => 0 }),
  isGoal: ([x, y]) => x === 6 && y === 5,
  key: (state) => state,
});

test.each([undefined, 0.1])("an endless graph is explored only as far as need be (step %s)", (step) => {
  expect(bestPlans(plane(step), { nodeLimit: 2000 }).count).toBe(462n);
  const [lengths, seen] = [{}, new Set()];
  for (const { actions } of rankedPlans(plane(step), { nodeLimit: 5000 })) {
    lengths[actions.length] = (lengths[actions.length] ?? 0) + 1;
    if (seen.add(String(actions)).size === 2000) break;
  }
  expect(lengths).toEqual({ 11: 462, 13: 1538 });
});

test("ranked plans go round a cycle, unless they are loopless", () => {
  const problem = graph("S→A:1, A→S:2, A→A:0, A→G:1, S→G:4");
  const listing = rankedPlans({
    ...problem,
    actions: (state) => problem.actions(state).filter(({ cost }) => cost > 0),
  });
  expect([1, 2, 3, 4].map(() => listing.next().value.score)).toEqual([2, 4, 5, 7]);
  expect([...rankedPlans(problem, { loopless: true })].map(({ score }) => score)).toEqual([2, 4]);
});

const questions = [
  (problem, limits) => bestPlans(problem, limits),
  ...[rankedPlans, reachable].map((list) => (problem, limits) => {
    const listing = list(problem, { ...limits, best: true });
    return Object.assign(listing, { items: [...listing] });
  }),
];

test.each(questions)("a cycle that gains throws, unless maxDepth bounds it (%#)", (ask) => {
  for (const bound of [undefined, () => -Infinity]) {
    const problem = graph("S→A:1, A→S:-2, A→G:3", { bound });
    expect(() => ask(problem)).toThrow("a cycle improves it");
    expect(ask({ ...problem, maxDepth: 6 }).complete).toBe(true);
  }
});

test.each(questions)("each limit is kept (%#)", (ask) => {
  const endless = { ...plane(), isGoal: () => false };
  for (const [limit, stoppedBy] of [
    [{ nodeLimit: 300 }, "nodes"],
    [{ memoryLimitBytes: 1e5 }, "memory"],
    [{ timeLimitMs: 10 }, "time"],
  ])
    expect(ask(endless, limit)).toMatchObject({ complete: false, stoppedBy });
});

test("a long programme with steps of both signs takes one sweep", () => {
  const problem = {
    objective: "maximize",
    initial: 0,
    actions: (n) => [1, 2].filter((by) => n + by <= 30_000),
    apply: (n, by) => n + by,
    step: (_n, _by, next) => ((7919 * next) % 21) - 10,
    key: (n) => n,
  };
  expect(bestPlans(problem)).toMatchObject({ complete: true, stats: { expanded: 30_001 } });
});

test("the asynchronous forms hear a signal", async () => {
  const endless = { ...plane(), isGoal: () => false };
  expect((await bestPlansAsync(endless, { signal: AbortSignal.timeout(5) })).stoppedBy).toBe("signal");
  const listing = rankedPlans(plane(), { signal: AbortSignal.timeout(5) });
  for await (const { score } of listing) expect(score).toBeGreaterThanOrEqual(11);
  expect(listing.stoppedBy).toBe("signal");
});
