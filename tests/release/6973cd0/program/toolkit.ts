// The toolkit's parts of a search.
import assert from "node:assert/strict";
import { defineProblem, ProblemError, type TraceEvent } from "@grid/search";
import { WHOLE } from "@grid/search/split";
import {
  ABSENT,
  type Arrival,
  badOption,
  badResult,
  canBeat,
  Dice,
  describe,
  Expansion,
  type ExpansionOptions,
  Frame,
  finish,
  finishAsync,
  indexOfAction,
  justAbove,
  listOf,
  type Meter,
  type Metered,
  PackedKey,
  type PathCost,
  type PlayedPlan,
  playPlan,
  roundingOf,
  SearchTree,
  Stack,
  StateRegistry,
  Successors,
  underLimits,
  type Way,
} from "@grid/search/toolkit";
import { coins } from "./coins.js";
import { inside } from "./inside.js";
import { roads } from "./roads.js";

// Costs
const decimal: PathCost = { cost: 0.1 + 0.7, rounding: roundingOf(0.1, 0.1) + roundingOf(0.7, 0.1 + 0.7) };
assert.deepEqual(
  [decimal.cost < 0.8, canBeat(decimal, 0, 0.8), canBeat(decimal, 0, 0.81)],
  [true, false, true],
);
const whole: PathCost = { cost: 3, rounding: roundingOf(1, 3) };
assert.deepEqual([whole.rounding, canBeat(whole, 1, 4), canBeat(whole, 1, justAbove(4))], [0, false, true]);
assert.equal(justAbove(1), 1 + Number.EPSILON);

// Checks and messages
assert.deepEqual(
  [{ to: 2 }, { to: 3 }].map((move) => indexOfAction([{ to: 1 }, { to: 2 }], move)),
  [1, -1],
);
assert.deepEqual(listOf("moves", new Set([1, 2])), [1, 2]);
assert.throws(() => listOf("moves", 5 as never), /moves/);
assert.ok(badResult("cost", "a number", null) instanceof ProblemError);
assert.ok(badOption("width", "a number", null) instanceof RangeError);
assert.match(describe(42), /42/);

// Dice
const rolls = (dice: Dice) =>
  Array.from({ length: 200 }, () => [dice.fraction(), dice.below(6), dice.smallBelow(50)]);
assert.deepEqual(rolls(new Dice()), rolls(new Dice(0)));
assert.notDeepEqual(rolls(new Dice(1)), rolls(new Dice(2)));
for (const [fraction, face, small] of rolls(new Dice(1))) {
  assert.ok(fraction > 0 && fraction < 1);
  assert.ok([0, 1, 2, 3, 4, 5].includes(face) && Number.isInteger(small) && small >= 0 && small < 50);
}

// underLimits
function* spin(meter: Meter): Generator<undefined, void, undefined> {
  assert.ok(isPrepared && meter.turns.hasDeadline);
  meter.memory.reserve(8);
  for (;;) {
    if (meter.due()) yield;
    meter.countExpanded();
    meter.countGenerated(1);
    meter.countPruned("rule");
    meter.countHit();
  }
}
let isPrepared = false;
const subject = {
  *prepare() {
    yield undefined;
    isPrepared = true;
  },
};
const metered: Metered = finish(underLimits(subject, { nodeLimit: 5 }, spin));
assert.deepEqual([metered.stoppedBy, Object.keys(metered.stats.prunedBy)], ["nodes", ["rule"]]);
const aborted = underLimits({}, { timeLimitMs: 200_000, signal: AbortSignal.timeout(5) }, spin);
assert.equal((await finishAsync(aborted)).stoppedBy, "signal");

// playPlan
inside(roads(), (space) => {
  const { states, actions, path, steps, cost, rounding, isLegal, isComplete }: PlayedPlan<string, string> =
    playPlan(space, ["C", "D"]);
  assert.deepEqual(
    [states, actions, path, steps],
    [
      ["A", "C", "D"],
      ["C", "D"],
      [1, 0],
      [4, 1],
    ],
  );
  assert.deepEqual([cost, rounding, isLegal, isComplete], [5, 0, true, true]);
  assert.deepEqual([playPlan(space, ["B"]).isLegal, playPlan(space, ["B"]).isComplete], [true, false]);
});
inside(coins(2), (space) => {
  assert.deepEqual([playPlan(space, [2]).isLegal, playPlan(space, [2], true).isComplete], [false, true]);
});

// Successors never overwrite the initial state, or one that is kept.
const counter = defineProblem({
  objective: "maximize",
  initial: { sum: 0 },
  maxDepth: 2,
  actions: () => [1, 2, 3],
  apply: ({ sum }, more, spare = { sum: 0 }) => Object.assign(spare, { sum: sum + more }),
  value: ({ sum }) => sum,
});
inside(counter, (space) => {
  const successors = new Successors<{ sum: number }, number>(space.initial);
  successors.list(space.actions(successors.state));
  assert.deepEqual([successors.actions, successors.next, successors.end], [[1, 2, 3], 0, 3]);
  const kept = successors.take(space);
  successors.keep(kept);
  assert.deepEqual([successors.take(space).sum, successors.action, successors.next], [2, 2, 2]);
  assert.equal(successors.make(space, kept, 3).sum, 4);
  assert.deepEqual([kept.sum, space.initial.sum], [1, 0]);
});

// Stack and Frame
class Marked extends Frame<string, string> {
  mark = "unmarked";
}
const stacked = inside(roads(), (space, run) => {
  const stack = new Stack(space, run, Marked);
  assert.equal(stack.begin(WHOLE), true);
  const { root } = stack;
  stack.push(root);
  const b = stack.descend(root);
  assert.deepEqual(
    [b.state, b.depth, b.movesLeft, b.step, b.cost, b.rounding, b.isShared, b.mark],
    ["B", 1, Infinity, 1, 1, 0, false, "unmarked"],
  );
  assert.ok(b.parent === root && root.child === b && stack.frames[1] === b);
  assert.ok(stack.packKey(b, 2).equals(new PackedKey().set("B", 2)) && b.key);
  stack.push(b);
  assert.ok(stack.top === b);
  assert.deepEqual(
    stack.path().map(({ state }) => state),
    ["A", "B"],
  );
  const way: Way<string> = stack.trailTo(stack.descend(b));
  const rest = stack.rest();
  assert.deepEqual(
    [rest.path, rest.ends],
    [
      [0, 1],
      [2, 2],
    ],
  );
  const d = stack.descend(b);
  stack.keep(d);
  stack.offer(d, 0);
  assert.deepEqual([stack.best?.cost, stack.best?.path], [8, [0, 1]]);
  stack.pop(b);
  assert.ok(stack.top === root);
  stack.forgetAfter(root);
  assert.equal(stack.frameFor(root.take(space), root).state, "C");
  assert.deepEqual(
    [way.actions(), way.path()],
    [
      ["B", "C"],
      [0, 0],
    ],
  );
  stack.pop(root);
  assert.equal(stack.top, undefined);

  const other = new Stack(space, run, Marked);
  const retraced: Marked[] = [];
  assert.equal(
    other.begin(rest, (frame) => retraced.push(frame)),
    false,
  );
  assert.deepEqual(
    retraced.map(({ state, isShared }) => [state, isShared]),
    [
      ["A", true],
      ["B", true],
    ],
  );
  assert.equal(other.descend(retraced[1]).cost, 8);
});
assert.ok(stacked.status === "feasible" && stacked.actions.join("") === "BD");

const events: TraceEvent<string>[] = [];
inside(
  roads({ A: { B: 1 }, B: { A: 1 }, D: {} }),
  (space, run) => {
    const stack = new Stack(space, run, Marked);
    stack.begin(WHOLE);
    let frame = stack.root;
    for (const _ of ["A", "B"]) {
      frame.id = stack.trace(frame.parent);
      assert.equal(stack.findRepeat(frame), undefined);
      stack.push(frame);
      frame = stack.descend(frame);
    }
    assert.equal(stack.keyed, 2);
    assert.ok(stack.findRepeat(frame) === stack.root);
    stack.trace(frame.parent, "cycle");
  },
  { onTrace: (event) => events.push({ ...event }) },
);
assert.deepEqual(
  events.map(({ action, cut }) => [action, cut]),
  [
    [undefined, undefined],
    ["B", undefined],
    ["A", "cycle"],
  ],
);

// SearchTree
inside(roads(), (space, run) => {
  const tree = new SearchTree(space, run.memory);
  const root = tree.add(ABSENT, 0, "");
  const c = tree.add(root, 1, "C");
  assert.deepEqual([root, c, tree.size, tree.parentOf(c), tree.parentOf(root)], [0, 1, 2, root, ABSENT]);
  assert.deepEqual([tree.pathTo(c), tree.planTo(c), tree.plan(c, 0, "D")()], [[0, 1], ["C"], ["C", "D"]]);
});

// StateRegistry
const START: Arrival<string> = {
  state: "A",
  from: "A",
  parent: ABSENT,
  index: 0,
  depth: 0,
  cost: 0,
  rounding: 0,
  floor: 0,
};
const TO_B: Arrival<string> = { ...START, state: "B", parent: 0, depth: 1, cost: 1, floor: 3 };
const DEAR: Arrival<string> = { ...TO_B, state: "C", index: 1, cost: 4, floor: 1 };
const CHEAP: Arrival<string> = { ...DEAR, from: "B", parent: 1, index: 0, depth: 2, cost: 3 };

function admit(nodes: StateRegistry<string, string>, arrival: Arrival<string>): number {
  assert.ok(nodes.admits(arrival), `${arrival.state} at ${arrival.cost} is refused`);
  return nodes.add(arrival, arrival.state);
}

inside(roads(), (space, run) => {
  const nodes = new StateRegistry(space, run.memory);
  const retired: number[] = [];
  nodes.onRetire = (node) => retired.push(node);
  const [a, b, dear, cheap] = [START, TO_B, DEAR, CHEAP].map((arrival) => admit(nodes, arrival));
  assert.deepEqual([[a, b, dear, cheap], retired], [[0, 1, 2, 3], [dear]]);
  assert.deepEqual([nodes.admits(DEAR), nodes.refusedBy, nodes.rival], [false, "duplicate", cheap]);
  assert.deepEqual([nodes.find("C"), nodes.rivalOf(cheap), nodes.rivalOf(b)], [cheap, dear, ABSENT]);
  assert.ok(
    nodes.find("D") < 0 && nodes.keyOf(cheap) === nodes.keyOf(dear) && nodes.keyOf(b) !== nodes.keyOf(dear),
  );
  assert.deepEqual(
    [nodes.depth(cheap), nodes.cost(cheap), nodes.rounding(cheap), nodes.floor(cheap)],
    [2, 3, 0, 1],
  );
  assert.deepEqual([nodes.tree.planTo(dear), nodes.tree.planTo(cheap)], [["C"], ["B", "C"]]);
  assert.deepEqual([nodes.isOpen(dear), nodes.isOpen(b), nodes.stateOf(b)], [false, true, "B"]);
  assert.deepEqual([nodes.close(b), nodes.isOpen(b)], ["B", false]);
  nodes.bar("D");
  assert.equal(nodes.admits({ ...CHEAP, state: "D" }), false);
  for (const node of [a, b, dear, cheap]) nodes.drop(node);
  nodes.forget(nodes.tree.size);
  assert.deepEqual([nodes.admits(DEAR), nodes.tree.planTo(cheap)], [true, ["B", "C"]]);

  const byDepth = new StateRegistry(space, run.memory, true);
  for (const arrival of [START, TO_B, CHEAP]) admit(byDepth, arrival);
  assert.equal(byDepth.admits(DEAR), true);
});
inside(
  { ...roads(), dominance: { group: (town) => town === "A", dominates: (a, b) => a <= b } },
  (space, run) => {
    const nodes = new StateRegistry(space, run.memory);
    for (const arrival of [START, TO_B]) admit(nodes, arrival);
    assert.deepEqual([nodes.admits(DEAR), nodes.refusedBy], [false, "dominance"]);
  },
);

// Expansion
const expanded = inside(
  roads(),
  (space, run) => {
    const options: ExpansionOptions<string, string> = {
      nodes: new StateRegistry(space, run.memory),
      isTraced: false,
    };
    const expansion = new Expansion(space, run, options);
    const { child } = expansion;
    assert.ok(expansion.nodes === options.nodes && expansion.start());
    const root = expansion.keep();
    expansion.open(root);
    assert.ok(expansion.next());
    assert.equal(expansion.drop("closed road"), false);
    assert.ok(expansion.hasNext && expansion.next());
    assert.deepEqual(
      [
        child.state,
        child.from,
        child.parent,
        child.index,
        child.depth,
        child.step,
        child.cost,
        child.floor,
        child.ending,
      ],
      ["C", "A", root, 1, 1, 4, 4, 0, Infinity],
    );
    const c = expansion.keep();
    assert.equal(expansion.hasNext, false);
    expansion.open(c);
    assert.deepEqual([expansion.next(), run.cutoff], [false, 5]);

    const late = new Expansion(space, run, { isTraced: false });
    assert.deepEqual([late.startAt("B", 1, 0), late.child.state, late.child.cost], [true, "B", 1]);
    late.keep();
    assert.equal(late.startAt("C", 9, 1), false);
  },
  { onTrace: () => assert.fail("an untraced child was traced") },
);
assert.ok(expanded.status === "feasible" && expanded.actions.join("") === "CD");
assert.ok("closed road" in expanded.stats.prunedBy);

console.log("ok");
