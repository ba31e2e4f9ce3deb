import assert from "node:assert/strict";
import { bfs, type Division, dfs, idaStar, lns, type Problem, type Strategy } from "@grid/search";
import {
  addStats,
  DEFAULT_MEMORY_BYTES,
  DividedSearch,
  divisionOf,
  type Findings,
  type IndexedPlan,
  indexedStart,
  NO_WORK,
  type Piece,
  type PieceControl,
  PieceSearch,
  pathOf,
  planAlong,
  prepare,
  type Report,
  type Round,
  type RoundReport,
  type Rounds,
  splitPiece,
  type Task,
  WHOLE,
} from "@grid/search/split";
import { coins } from "./coins.js";
import { roads } from "./roads.js";
import { everyPlan, greedy } from "./strategies.js";

function divide(problem: Problem<unknown, unknown>, strategy?: Strategy): Division {
  const division = divisionOf(problem, strategy);
  assert.ok(division, `${strategy?.name} is not divided`);
  return division;
}

/** Carries the pieces, as plain data, to two workers in turn. */
function carry(search: DividedSearch, division: Division): DividedSearch {
  const workers = [0, 1].map(
    () => new PieceSearch(division, { memoryLimitBytes: 2 ** 24, timeLimitMs: Infinity }),
  );
  search.spread(4);
  for (let turn = 0; !search.isFinished && !search.isAtTarget; turn++) {
    assert.ok(search.hasWaiting);
    const task: Task | undefined = search.take();
    assert.ok(task && task.nodeLimit > 0 && search.tasksOut === 1);
    const control: PieceControl = {
      incumbent: search.best,
      share: (cost) => cost,
      shouldReturn: () => false,
      mustReturn: () => false,
    };
    const report: Report = structuredClone(workers[turn % 2].run(structuredClone(task), control));
    report satisfies {
      rest: readonly Piece[];
      best?: IndexedPlan;
      lowerBound: number;
      nextLimit: number;
      passedOver?: number;
      count: bigint;
    };
    assert.deepEqual([report.stoppedBy, typeof report.stats.expanded], [undefined, "number"]);
    search.settle(task, report);
    // A second report counts for nothing.
    search.settle(task, report);
  }
  return search;
}

const ten = coins(10);
for (const strategy of [dfs(), idaStar(), everyPlan(), greedy()]) {
  const division = divide(ten, strategy);
  const search = carry(new DividedSearch(ten, division), division);
  assert.deepEqual([search.isProven, search.score, search.plan()?.state, search.best?.cost], [true, 3, 0, 3]);
  assert.deepEqual([search.stoppedBy, search.foundBy, search.stats.elapsedMs], [undefined, undefined, 0]);
}
const counting = divide(ten);
assert.equal(carry(new DividedSearch(ten, counting), counting).count, 64n);
assert.equal(divisionOf(ten, bfs()), undefined);

const division = divide(ten, everyPlan(lns()));
assert.deepEqual([division.name, division.improver?.name], ["every-piece", "lns"]);
const started = carry(new DividedSearch(ten, division, { startFrom: [4, 3, 3] }), division);
assert.deepEqual([started.plan()?.actions, started.foundBy], [[4, 3, 3], "start"]);
const content = carry(new DividedSearch(ten, division, { stopAt: 5 }), division);
assert.ok(content.isAtTarget && content.target >= 5 && (content.score ?? Infinity) <= 5);

const helped = new DividedSearch(ten, division, { stopAtGap: 0.3, nodeLimit: 100 });
helped.withheldNodes = 40;
assert.ok((helped.take()?.nodeLimit ?? Infinity) <= 60);
assert.equal(helped.suggest([4, 4, 1, 1]), 4);
helped.suggestBound(3);
assert.deepEqual([helped.score, helped.bound, helped.gap, helped.foundBy], [4, 3, 0.25, "lns"]);
assert.deepEqual([helped.isAtTarget, helped.isFinished], [true, false]);
helped.boundBy satisfies string | undefined;
const resumed = new DividedSearch(ten, division);
resumed.recall({ cost: 3, rounding: 0, path: [1, 1, 2] });
assert.deepEqual(resumed.plan()?.actions, [3, 3, 4]);

// Rounds of one's own, each of which admits one more coin.
function oneByOne(): Rounds {
  let current: Round = { lowerBound: 0, limit: 0, checksCycles: false };
  return {
    get current() {
      return current;
    },
    budget: Infinity,
    giveUp: () => assert.fail("a round with no budget was given up"),
    complete({ nextLimit, expanded, cycles }: RoundReport) {
      assert.ok(nextLimit > current.limit && expanded >= 0 && cycles >= 0);
      current = { ...current, lowerBound: current.limit + 1, limit: current.limit + 1 };
    },
  };
}
const deepening = divide(ten, idaStar());
const byRounds: Division = { walker: (run) => deepening.walker(run), rounds: oneByOne };
assert.equal(new DividedSearch(ten, byRounds).take()?.round?.limit, 0);
assert.equal(carry(new DividedSearch(ten, byRounds), byRounds).score, 3);
({ nextLimit: 1, count: 0n, passedOver: 1, metCycles: false }) satisfies Findings;

// Plans and pieces as plain data
assert.deepEqual(pathOf(roads(), ["C", "D"]), [1, 0]);
const { score, actions, state } = planAlong(roads(), [1, 0]);
assert.deepEqual([score, actions, state], [5, ["C", "D"], "D"]);
const start: IndexedPlan = indexedStart(roads(), ["C", "D"]);
assert.deepEqual([start.cost, start.path], [5, [1, 0]]);
assert.throws(() => indexedStart(roads(), ["C"]));
assert.deepEqual([WHOLE.path, WHOLE.ends], [[], []]);
assert.deepEqual(
  splitPiece({ path: [0], ends: [2] }).map(({ path, ends }) => [path, ends]),
  [
    [[0], [1]],
    [[1], [2]],
  ],
);

const some = { ...NO_WORK, expanded: 2, prunedBy: { rule: 1 } };
assert.deepEqual(
  [NO_WORK.expanded, addStats(some, some).expanded, addStats(some, some).prunedBy.rule],
  [0, 4, 2],
);
assert.equal(DEFAULT_MEMORY_BYTES, 2 ** 30);

const preparing = (steps: number): Problem<number, number> => ({
  ...ten,
  *prepare() {
    for (let step = 0; step < steps; step++) yield undefined;
  },
});
assert.equal(await prepare(preparing(3), { stopAt: 3, stopAtGap: 0.1 }), true);
assert.equal(await prepare(preparing(Infinity), { timeLimitMs: 1 }), false);

console.log("ok");
