import assert from "node:assert/strict";
import {
  aStar,
  bfs,
  boundPruner,
  branchAndBound,
  dfs,
  idaStar,
  type Key,
  type Memory,
  memoPruner,
  missingFor,
  type Pruner,
  type Pruning,
  type Run,
  type SearchNode,
  type Space,
  type Strategy,
  solve,
} from "@grid/search";
import { coins } from "./coins.js";
import { exhaustive } from "./exhaustive.js";
import { proven } from "./proven.js";

const ten = coins(10);

assert.equal(proven(solve(ten, { strategy: exhaustive })).score, 3);
assert.equal(solve(ten, { strategy: exhaustive, nodeLimit: 2 }).stoppedBy, "nodes");
assert.deepEqual(missingFor({ ...ten, maxDepth: undefined }, exhaustive), ["maxDepth"]);

const delegating: Strategy = {
  name: "delegating",
  *search(space, run) {
    return yield* idaStar().search(space, run);
  },
};
assert.equal(proven(solve(ten, { strategy: delegating })).score, 3);

/** A space written by hand, which lacks one action. */
function without<State, Action>(space: Space<State, Action>, banned: Action): Space<State, Action> {
  const { step, value, isGoal, key, bound, undoes } = space.has;
  return {
    objective: space.objective,
    initial: space.initial,
    maxDepth: space.maxDepth,
    has: { step, value, isGoal, key, bound, undoes },
    costIsLength: space.costIsLength,
    dominance: space.dominance,
    stateBytes: space.stateBytes,
    actions: (state) => space.actions(state).filter((action) => action !== banned),
    apply: (state, action, spare) => space.apply(state, action, spare),
    stepCost: (state, action, next) => space.stepCost(state, action, next),
    endCost: (state) => space.endCost(state),
    isGoal: (state) => space.isGoal(state),
    floor: (state, movesLeft) => space.floor(state, movesLeft),
    key: (state): Key => space.key(state),
    undoes: (action, previous) => space.undoes(action, previous),
  };
}

for (const inner of [idaStar(), aStar(), bfs(), branchAndBound(), exhaustive]) {
  const strategy: Strategy = {
    name: "no-threes",
    search: (space, run) => inner.search(without(space, 3), run),
  };
  assert.equal(proven(solve(ten, { strategy })).score, 4, inner.name);
}

/** A run written by hand, which notes the costs that are offered. */
function watched<State, Action>(run: Run<State, Action>, costs: number[]): Run<State, Action> {
  const memory: Memory = {
    reserve: (bytes) => run.memory.reserve(bytes),
    release: (bytes) => run.memory.release(bytes),
  };
  return {
    get cutoff() {
      return run.cutoff;
    },
    memory,
    trace: run.trace,
    due: () => run.due(),
    countExpanded: () => run.countExpanded(),
    countGenerated: (depth) => run.countGenerated(depth),
    countPruned: (rule) => run.countPruned(rule),
    offer(cost, state, actions) {
      costs.push(cost);
      run.offer(cost, state, actions);
    },
    prove: (floor) => run.prove(floor),
  };
}

const costs: number[] = [];
const watching: Strategy = {
  name: "watching",
  search: (space, run) => exhaustive.search(space, watched(run, costs)),
};
assert.equal(proven(solve(ten, { strategy: watching })).score, 3);
assert.equal(Math.min(...costs), 3);

let hasLearnt = false;
const quarters: Pruner<number, number> = {
  name: "quarters",
  missing: (space) => (space.costIsLength ? [] : ["unit steps"]),
  start: (_space, _run): Pruning<number> => ({
    holdsStates: false,
    floor: ({ state, movesLeft }: SearchNode<number>) => (state > 4 * movesLeft ? Infinity : state / 4),
    learn({ depth, cost }, floor) {
      assert.deepEqual([cost, typeof floor], [depth, "number"]);
      hasLearnt = true;
    },
  }),
};
const pruned = proven(solve(ten, { strategy: dfs({ prune: [quarters] }) }));
assert.deepEqual([pruned.score, "quarters" in pruned.stats.prunedBy, hasLearnt], [3, true, true]);
assert.equal(
  proven(solve(ten, { strategy: dfs({ prune: [quarters, boundPruner(), memoPruner()] }) })).score,
  3,
);

console.log("ok");
