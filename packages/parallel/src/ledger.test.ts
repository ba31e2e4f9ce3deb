import { branchAndBound, count, dfs, idaStar, memoizedDfs, missingFor, solve } from "@grid/search";
import { divisionOf, PieceSearch, splitPiece } from "@grid/search/internal";
import fc from "fast-check";
import { expect, test } from "vitest";
import { build, graph, shapes } from "../../search/src/graphs.fixture.ts";
import { Ledger } from "./ledger.ts";
import { planAlong } from "./paths.ts";

/** Three workers that stop after a step or two, and report late, out of order and twice. */
function searchInPieces(problem, strategy, dice) {
  const division = divisionOf(problem, strategy);
  const ledger = new Ledger(division, Infinity);
  const workers = [0, 1, 2].map(() => new PieceSearch(problem, division, 1e6));
  const reports = [];
  let [rolls, shared] = [0, Infinity];
  const roll = (sides) => dice[rolls++ % dice.length] % sides;
  const share = (cost) => {
    shared = Math.min(shared, cost);
    return shared;
  };
  for (let turn = 0; !ledger.isComplete && !ledger.setback; turn++) {
    if (turn > 20_000) throw new Error("the pieces make no progress");
    const task = reports.length > 0 && roll(3) === 0 ? undefined : ledger.take();
    if (task) {
      const report = workers[roll(3)].run(
        { ...task, nodeLimit: 2 + roll(3) },
        { incumbent: ledger.best, share, shouldReturn: () => roll(2) === 0 },
      );
      reports.push([task, { ...report, rest: report.rest.flatMap(splitPiece) }]);
    } else {
      const [report] = reports.splice(roll(reports.length), 1);
      ledger.settle(...report);
      ledger.settle(...report);
    }
  }
  return ledger;
}

const dice = fc.array(fc.nat(59), { minLength: 23, maxLength: 23 });
const runs = { seed: 5, numRuns: Number(process.env.PROPERTY_RUNS ?? 2000) };

test.each([dfs(), memoizedDfs(), branchAndBound(), idaStar()])(
  "$name in pieces finds the plan of one thread",
  (strategy) => {
    const law = fc.property(shapes, dice, (shape, rolls) => {
      const { problem, isEndless } = build({ ...shape, scale: 1 });
      if (missingFor(problem, strategy).length > 0 || (isEndless && strategy.name === "dfs")) return;
      // Pieces this short end before the memo learns anything, so the plain tree must be small.
      if (!isEndless && solve(problem, { strategy: dfs(), nodeLimit: 100 }).stoppedBy) return;
      const alone = solve(problem, { strategy });
      const { best } = searchInPieces(problem, strategy, rolls);
      expect(best && planAlong(problem, best.path).actions).toEqual(alone.actions);
    });
    fc.assert(law, runs);
  },
);

test("a count in pieces is the count of one thread", () => {
  const law = fc.property(shapes, dice, (shape, rolls) => {
    const { problem } = build({
      ...shape,
      goals: shape.goals ?? [1],
      cyclic: shape.cyclic && shape.maxDepth < 3,
    });
    const ledger = searchInPieces(problem, undefined, rolls);
    expect(ledger.count).toBe(count(problem).count);
  });
  fc.assert(law, runs);
});

test("a count in pieces gives way at a cycle, whose goal may be in another piece", () => {
  expect(searchInPieces(graph("S→A:1, A→S:1, S→G:1"), undefined, [1, 0]).setback).toBe("cycles");
});
