import assert from "node:assert/strict";
import {
  type AStarOptions,
  aStar,
  auto,
  type BeamOptions,
  beam,
  bellmanFord,
  bfs,
  boundPruner,
  branchAndBound,
  builtInStrategies,
  type CountResult,
  count,
  countAsync,
  type DfsOptions,
  type Dominance,
  defineProblem,
  dfs,
  dijkstra,
  dominancePruner,
  idaStar,
  iterativeDeepening,
  type Key,
  type Limits,
  type Listing,
  MisfitError,
  memoizedDfs,
  memoPruner,
  missingFor,
  type Outcome,
  type Plan,
  type Preparation,
  type PreparationLimits,
  type Problem,
  ProblemError,
  type Progress,
  type Reached,
  type Result,
  reachable,
  replay,
  type SolveOptions,
  type Stats,
  type StopReason,
  solutions,
  solve,
  solveAsync,
  solveInSteps,
  type TraceEvent,
  type Unsolved,
} from "@grid/search";
import { coins } from "./coins.js";
import { proven } from "./proven.js";

const ten = coins(10);
const weight: AStarOptions = { weight: 1 };
const width: BeamOptions = { width: 100 };
const strategies = [
  auto(),
  dfs(),
  memoizedDfs(),
  branchAndBound(),
  bfs(),
  iterativeDeepening(),
  dijkstra(),
  aStar(weight),
  idaStar(),
  bellmanFord(),
  beam(width),
];
const names = builtInStrategies({ ...weight, ...width }).map(({ name }) => name);
for (const strategy of strategies) {
  const { score, bound, actions, state } = proven(solve(ten, { strategy }));
  assert.deepEqual([score, bound, state, replay(ten, actions).at(-1)], [3, 3, 0, 0], strategy.name);
  assert.deepEqual(missingFor(ten, strategy), []);
  assert.ok(names.includes(strategy.name));
}

// A problem with every optional member.
interface Bag {
  readonly next: number;
  readonly load: number;
  readonly worth: number;
}
const ITEMS = [
  { load: 5, worth: 10 },
  { load: 4, worth: 40 },
  { load: 6, worth: 30 },
  { load: 3, worth: 50 },
];
const dominance: Dominance<Bag> = {
  group: (bag) => bag.next,
  dominates: (a, b) => a.load <= b.load,
};
let isPrepared = false;
const knapsack: Problem<Bag, boolean> = {
  objective: "maximize",
  initial: { next: 0, load: 0, worth: 0 },
  maxDepth: ITEMS.length,
  stateBytes: 64,
  *actions({ next, load }) {
    yield false;
    if (load + ITEMS[next].load <= 10) yield true;
  },
  apply: ({ next, load, worth }, takes, _spare) => ({
    next: next + 1,
    load: load + (takes ? ITEMS[next].load : 0),
    worth: worth + (takes ? ITEMS[next].worth : 0),
  }),
  step: (bag, _takes, after) => after.worth - bag.worth,
  value: () => 1,
  isGoal: ({ next }) => next === ITEMS.length,
  key: ({ next, load }) => Uint8Array.of(next, load),
  bound: (_bag, movesLeft) => 1 + 50 * movesLeft,
  undoes: () => false,
  dominance,
  *prepare(limits: PreparationLimits): Iterable<Preparation | undefined> {
    yield { task: "weighing", done: 0.5 };
    isPrepared = limits.memoryLimitBytes > 0 && limits.timeLimitMs > 0;
  },
};
const pruning: DfsOptions<Bag, boolean> = {
  name: "pruned",
  prune: [boundPruner(), memoPruner(), dominancePruner()],
};
const plans: Plan<Bag, boolean>[] = [];
const events: TraceEvent<boolean>[] = [];
const limits: Limits = {
  timeLimitMs: 600_000,
  nodeLimit: 1e6,
  memoryLimitBytes: 2 ** 26,
  signal: new AbortController().signal,
  onProgress: ({ score, bound, preparing, stats }: Progress) => [score, bound, preparing?.done, stats],
};
const options: SolveOptions<Bag, boolean> = {
  ...limits,
  strategy: dfs(pruning),
  onImprove: (plan) => plans.push(plan),
  onTrace: (event) => events.push(event),
};
const packed = proven(solve(knapsack, options));
assert.deepEqual([packed.score, packed.state.worth, packed.strategy], [91, 90, "pruned"]);
assert.deepEqual([plans.at(-1)?.score, events[0].parent, isPrepared], [91, -1, true]);
assert.equal(proven(await solveAsync(knapsack)).score, 91);

const steps = solveInSteps(ten);
let step = steps.next();
while (!step.done) step = steps.next();
assert.equal(proven(step.value).score, 3);

// A key is read as a Key, and each kind of Key is accepted.
function keyOf<State, Action>(problem: Problem<State, Action>): Key | undefined {
  return problem.key?.(problem.initial);
}
function kindOf(key: Key): string {
  if (typeof key === "number" || typeof key === "string" || typeof key === "bigint") return typeof key;
  return `${(key satisfies Uint8Array).length} bytes`;
}
const group: Key = dominance.group(knapsack.initial);
assert.deepEqual([keyOf(ten), kindOf(group), kindOf(keyOf(knapsack) ?? 0)], [10, "number", "2 bytes"]);
for (const key of [String, BigInt])
  assert.equal(proven(solve(defineProblem({ ...ten, key: (left) => key(left) }))).score, 3);

// These switches compile only while their unions gain no member.
function explain(reason: StopReason): string {
  switch (reason) {
    case "time":
    case "nodes":
    case "memory":
      return `out of ${reason}`;
    case "signal":
    case "target":
      return reason;
    default:
      return reason satisfies never;
  }
}
function verdict(result: Result<number, number>): string {
  const { stoppedBy }: Outcome = result;
  const why = stoppedBy ? explain(stoppedBy) : "finished";
  switch (result.status) {
    case "optimal":
    case "feasible":
      return `${result.status}, ${result.state} left, ${why}`;
    case "infeasible":
    case "unknown":
      return `${(result satisfies Unsolved).status}, ${why}`;
    default:
      return result satisfies never;
  }
}
function target({ stopAt }: SolveOptions): number {
  switch (stopAt) {
    case undefined:
      return -Infinity;
    case "first":
      return Infinity;
    default:
      return stopAt;
  }
}
const plain = { strategy: dfs() };
assert.equal(target({ stopAt: 5 }), 5);
assert.equal(verdict(solve(ten)), "optimal, 0 left, finished");
assert.equal(verdict(solve(ten, { ...plain, stopAt: "first" })), "feasible, 0 left, target");
assert.equal(verdict(solve(ten, { ...plain, stopAt: 8 })), "feasible, 0 left, target");
assert.equal(verdict(solve(ten, { ...plain, nodeLimit: 1 })), "unknown, out of nodes");
assert.equal(verdict(solve({ ...ten, maxDepth: 2 })), "infeasible, finished");
assert.equal(solve(coins(100), { ...plain, signal: { aborted: true } }).stoppedBy, "signal");
assert.equal(solve(coins(100), { ...plain, timeLimitMs: 1 }).stoppedBy, "time");

const byHand: Stats = {
  expanded: 0,
  generated: 0,
  pruned: 0,
  prunedBy: {},
  memoHits: 0,
  maxDepth: 0,
  peakBytes: 0,
  elapsedMs: 0,
};
for (const [name, value] of Object.entries(byHand))
  assert.equal(typeof packed.stats[name as keyof Stats], typeof value, name);

const counted: CountResult = count(ten, limits);
assert.deepEqual([counted.count, counted.complete, counted.stoppedBy], [64n, true, undefined]);
assert.equal((await countAsync(ten)).count, 64n);
const ways: Listing<number[]> = solutions(coins(4), limits);
assert.deepEqual([...ways].map(String).sort(), ["1,1,1,1", "1,3", "3,1", "4"]);
assert.deepEqual([ways.complete, ways.stoppedBy, typeof ways.stats.expanded], [true, undefined, "number"]);
const reached: Reached<number>[] = [...reachable(ten, limits)];
const paid = reached.find(({ state }) => state === 0);
assert.deepEqual([reached.length, paid?.score, paid?.depth], [11, 3, 3]);

assert.deepEqual(missingFor({ ...ten, key: undefined }, memoizedDfs()), ["key"]);
assert.throws(() => solve({ ...ten, key: undefined }, { strategy: memoizedDfs() }), MisfitError);
assert.throws(
  () => solve({ ...ten, step: () => Number.NaN }, plain),
  (error) => error instanceof ProblemError && error.method === "step",
);
assert.equal(new ProblemError("key", "is wrong").name, "ProblemError");

console.log("ok");
