import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { build, graph, shapes } from "../graphs.fixture.ts";
import {
  beam,
  bellmanFord,
  branchAndBound,
  count,
  dfs,
  idaStar,
  memoizedDfs,
  missingFor,
  scorePlan,
  solve,
} from "../index.ts";
import { bySubtrees, DividedSearch, divisionOf, PieceSearch, splitPiece } from "./index.ts";

/** Three workers that stop after a step or two, and report late, out of order and twice. */
function searchInPieces(problem, strategy, dice, { startFrom, suggestions = [] } = {}) {
  const division = divisionOf(problem, strategy);
  const search = new DividedSearch(problem, division, { startFrom });
  const workers = [0, 1, 2].map(
    () => new PieceSearch(division, { memoryLimitBytes: 1e6, timeLimitMs: Infinity }),
  );
  const reports = [];
  const redone = new Set();
  let [rolls, shared] = [0, Infinity];
  const roll = (sides) => dice[rolls++ % dice.length] % sides;
  const share = (cost) => {
    shared = Math.min(shared, cost);
    return shared;
  };
  for (let turn = 0; !search.isFinished && !search.stoppedBy; turn++) {
    if (turn > 20_000) throw new Error("the pieces make no progress");
    if (suggestions.length > 0 && (turn === 0 || roll(4) === 0)) share(search.suggest(suggestions.pop()));
    const task = reports.length > 0 && roll(3) === 0 ? undefined : search.take();
    if (task) {
      // A piece that had to stop before it could be handed back gets more room the next time.
      const report = workers[roll(3)].run(
        { ...task, nodeLimit: redone.has(task.piece) ? 1000 : 2 + roll(3) },
        { incumbent: search.best, share, shouldReturn: () => roll(2) === 0, mustReturn: () => false },
      );
      if (report.rest[0] === task.piece) redone.add(task.piece);
      reports.push([
        task,
        { ...report, rest: redone.has(report.rest[0]) ? report.rest : report.rest.flatMap(splitPiece) },
      ]);
    } else {
      const [report] = reports.splice(roll(reports.length), 1);
      search.settle(...report);
      search.settle(...report);
    }
  }
  return search;
}

const dice = fc.array(fc.nat(59), { minLength: 23, maxLength: 23 });
const runs = { seed: 5, numRuns: Number(process.env.PROPERTY_RUNS ?? 2000) };

test.each([dfs(), memoizedDfs(), branchAndBound(), idaStar()])(
  "$name in pieces finds the plan of one thread",
  (strategy) => {
    const law = fc.property(shapes, dice, (shape, rolls) => {
      const { problem, isEndless } = build(shape);
      if (missingFor(problem, strategy).length > 0 || (isEndless && strategy.name === "dfs")) return;
      // Pieces this short end before the memo learns anything, so the plain tree must be small.
      if (!isEndless && solve(problem, { strategy: dfs(), nodeLimit: 100 }).stoppedBy) return;
      const alone = solve(problem, { strategy });
      const search = searchInPieces(problem, strategy, rolls);
      if (!search.stoppedBy) expect(search.plan()?.actions).toEqual(alone.actions);
    });
    fc.assert(law, runs);
  },
);

/** Complete plans that random walks come upon. They may go round cycles, which the strategies prune. */
function randomPlans(problem, rolls) {
  return rolls.flatMap((_, first) => {
    const [plans, actions] = [[], []];
    for (let state = problem.initial; actions.length < 8; ) {
      if (scorePlan(problem, actions).isComplete) plans.push([...actions]);
      const choices = [...problem.actions(state)];
      if (choices.length === 0) break;
      actions.push(choices[rolls[(first + actions.length) % rolls.length] % choices.length]);
      state = problem.apply(state, actions.at(-1));
    }
    return plans.slice(-1);
  });
}

describe.each([dfs(), memoizedDfs(), branchAndBound(), idaStar()])("$name in pieces", (strategy) => {
  const holds = (check) => {
    const law = fc.property(shapes, dice, (shape, rolls) => {
      const { problem, isEndless } = build(shape);
      if (missingFor(problem, strategy).length > 0 || (isEndless && strategy.name === "dfs")) return;
      if (!isEndless && solve(problem, { strategy: dfs(), nodeLimit: 100 }).stoppedBy) return;
      const plans = randomPlans(problem, rolls);
      if (plans.length > 0) check(problem, plans, rolls);
    });
    fc.assert(law, { ...runs, numRuns: runs.numRuns / 2 });
  };

  test("finds the plan of one thread, whatever an improver suggests", () =>
    holds((problem, suggestions, rolls) => {
      const search = searchInPieces(problem, strategy, rolls, { suggestions });
      if (search.stoppedBy) return;
      expect(search.plan().actions).toEqual(solve(problem, { strategy }).actions);
      expect([search.isProven, search.foundBy]).toEqual([true, undefined]);
    }));

  test("keeps a start that it does not beat, as one thread does", () =>
    holds((problem, [startFrom, ...suggestions], rolls) => {
      const search = searchInPieces(problem, strategy, rolls, { startFrom, suggestions });
      if (search.stoppedBy) return;
      const { actions, foundBy } = solve(problem, { strategy, startFrom });
      expect([search.plan().actions, search.foundBy]).toEqual([actions, foundBy]);
    }));
});

test.each([
  ["S→A:0, A→S:0, S→G:1", ["A", "S", "G"]],
  ["S→A:1, S→B:1, A→G:1, B→G:1", ["B", "G"]],
])("in %s, an improver's optimal plan gives way to that of one thread", (edges, suggestion) => {
  const problem = { ...graph(edges), bound: () => 0 };
  let state = problem.initial;
  const actions = suggestion.map((to) => {
    const action = problem.actions(state).find((one) => problem.apply(state, one) === to);
    state = to;
    return action;
  });
  const search = searchInPieces(problem, idaStar(), [1, 0], { suggestions: [actions] });
  expect(search.plan().actions).toEqual(solve(problem, { strategy: idaStar() }).actions);
});

const inSubtrees = (strategy) => ({ ...strategy, divide: (space) => bySubtrees(strategy, space) });

test.each([bellmanFord(), beam({ width: 1 })])("$name by subtrees claims only what is true", (strategy) => {
  const law = fc.property(shapes, dice, (shape, rolls) => {
    // Each move is there three times, so that the tree branches enough to have subtrees.
    const made = build({ ...shape, maxDepth: shape.maxDepth ?? 4, uses: { ...shape.uses, key: true } });
    const problem = {
      ...made.problem,
      actions: (state) => Array(3).fill(made.problem.actions(state)).flat(),
    };
    if (made.problem.actions(problem.initial).length > 4) return;
    const search = searchInPieces(problem, inSubtrees(strategy), rolls);
    const sign = problem.objective === "minimize" ? 1 : -1;
    if (strategy.name === "bellman-ford") expect(search.isProven).toBe(true);
    if (search.isProven) expect(search.plan()?.score ?? sign * Infinity).toBeCloseTo(made.best, 7);
    if (search.bound !== undefined) expect(sign * search.bound).toBeLessThanOrEqual(sign * made.best + 1e-7);
  });
  fc.assert(law, { ...runs, numRuns: runs.numRuns / 10 });
});

test("a count in pieces is the count of one thread", () => {
  const law = fc.property(shapes, dice, (shape, rolls) => {
    const { problem } = build({
      ...shape,
      goals: shape.goals ?? [1],
      cyclic: shape.cyclic && shape.maxDepth < 3,
    });
    const search = searchInPieces(problem, undefined, rolls);
    expect(search.count).toBe(count(problem).count);
  });
  fc.assert(law, runs);
});

test("a count in pieces gives way at a cycle, whose goal may be in another piece", () => {
  expect(searchInPieces(graph("S→A:1, A→S:1, S→G:1"), undefined, [1, 0]).stoppedBy).toBe("cycles");
});
