import assert from "node:assert/strict";
import {
  alphaBeta,
  autoMove,
  bestMove,
  bestMoveAsync,
  type ExpectimaxOptions,
  expectimax,
  type GameRun,
  type GameStrategy,
  Match,
  type MctsOptions,
  type Move,
  type MoveOptions,
  type MoveProgress,
  mcts,
  Player,
  type Rules,
  type Verdict,
} from "@grid/play";
import { MisfitError } from "@grid/search";
import { finish, PackedKey } from "@grid/search/toolkit";
import { nim, type Pile, quickNim, wager } from "./nim.js";

function* judge<State, Action>(
  rules: Rules<State, Action>,
  run: GameRun<Action>,
  state: State,
  depth: number,
): Generator<undefined, Verdict<Action>, undefined> {
  const actions = rules.candidates(state);
  if (actions.length === 0) return { score: rules.value(state), proven: true, line: [], depth };
  if (depth === 0) return { score: rules.estimate(state), proven: false, line: [], depth };
  run.countExpanded();
  const totals: number[] = [];
  let proven = true;
  for (const action of actions) {
    if (run.due()) yield;
    const next = rules.apply(state, action);
    const reply = yield* judge(rules, run, next, depth - 1);
    totals.push(rules.step(state, action, next) + reply.score);
    proven &&= reply.proven;
  }
  if (rules.turn(state) === "chance") {
    const score = rules
      .probabilities(state, actions, [])
      .reduce((sum, share, at) => sum + share * totals[at], 0);
    return { score, proven, line: [], depth };
  }
  const score = rules.turn(state) === "max" ? Math.max(...totals) : Math.min(...totals);
  return { score, proven, line: [actions[totals.indexOf(score)]], depth };
}

const minimax: GameStrategy = {
  name: "minimax",
  *search(rules, run) {
    for (let depth = 1; depth <= run.maxDepth; depth++) {
      const verdict = yield* judge(rules, run, rules.initial, depth);
      run.report(verdict);
      if (verdict.proven) return;
    }
  },
};

// Proofs
const exact: ExpectimaxOptions = { cutoff: 0 };
const seeded: MctsOptions = { seed: 1, exploration: 1, playouts: 5000 };
for (const strategy of [undefined, autoMove(), alphaBeta(), expectimax(exact), minimax]) {
  for (const game of [nim(6), quickNim(6)]) {
    const move: Move<number> = bestMove(game, { strategy });
    assert.deepEqual(
      [move.action, move.line[0], move.score, move.proven, move.stoppedBy],
      [2, 2, 1, true, undefined],
    );
    assert.deepEqual(
      [typeof move.strategy, typeof move.depth, typeof move.stats.expanded],
      ["string", "number", "number"],
    );
  }
  assert.equal(bestMove(nim(4), { strategy }).score, -1);
}
assert.equal(bestMove(nim(6), { strategy: mcts(seeded) }).action, 2);
for (const strategy of [undefined, expectimax(), minimax]) {
  const { action, line, score, proven } = bestMove(wager, { strategy });
  assert.deepEqual([action, line, score, proven], ["bet", ["bet"], 3, true]);
}
assert.throws(() => bestMove(wager, { strategy: alphaBeta() }), MisfitError);
assert.deepEqual(
  [bestMove(nim(0)).action, bestMove({ ...wager, initial: "bet" }).action],
  [undefined, undefined],
);

// Limits
const judged = { ...nim(20), estimate: ({ matches }: Pile) => matches / 100 };
const shallow = bestMove(judged, { strategy: alphaBeta(), maxDepth: 2 });
assert.deepEqual([shallow.action, shallow.score, shallow.proven, shallow.depth], [1, 0.16, false, 2]);
const huge = { ...nim(500), key: undefined };
for (const strategy of [autoMove(), mcts(), minimax]) {
  const [one, again] = [0, 1].map(() => bestMove(huge, { strategy, nodeLimit: 300 }));
  assert.deepEqual(
    [one.proven, one.stoppedBy, one.action, one.score],
    [false, "nodes", again.action, again.score],
  );
}
const hasty = bestMove(huge, { timeLimitMs: 1, memoryLimitBytes: 2 ** 24 });
assert.ok(hasty.stoppedBy === "time" && [1, 2, 3].includes(hasty.action ?? 0));
const controller = new AbortController();
const watched: MoveOptions<Pile, number> = {
  signal: controller.signal,
  onProgress: ({ action, preparing }: MoveProgress<number>) => {
    if (action !== undefined && !preparing) controller.abort();
  },
};
assert.equal((await bestMoveAsync(huge, watched)).stoppedBy, "signal");

let isPrepared = false;
bestMove({
  ...nim(3),
  *prepare() {
    yield undefined;
    isPrepared = true;
  },
});
assert.ok(isPrepared);

// Player and Match
const match = new Match(nim(10));
const player = new Player(nim(10), { timeLimitMs: 200_000 });
assert.deepEqual([match.turn, match.actions, match.moves], ["max", [1, 2, 3], 0]);
assert.throws(() => match.play(4), RangeError);
assert.throws(() => match.roll(), RangeError);
assert.equal((await player.bestMoveAsync(match.state)).action, 2);
assert.equal(finish(player.bestMoveInSteps(match.state, { strategy: minimax })).strategy, "minimax");
while (match.turn !== "over") match.play(player.bestMove(match.state).line[0]);
assert.deepEqual([match.score, match.moves, match.state.matches], [1, 5, 0]);

function gamble(seed: number): string {
  const bet = new Match(wager, { seed });
  bet.play("bet");
  assert.equal(bet.turn, "chance");
  const outcome = bet.roll();
  assert.deepEqual([bet.score, bet.moves], [outcome === "win" ? 12 : 0, 1]);
  return outcome;
}
const SEEDS = Array.from({ length: 60 }, (_, seed) => seed);
assert.deepEqual(SEEDS.map(gamble), SEEDS.map(gamble));
assert.equal(new Set(SEEDS.map(gamble)).size, 2);

// What a strategy is given
class Notebook {}
const notebooks: Notebook[] = [];
const curious: GameStrategy<Pile, number> = {
  name: "curious",
  *search(rules, run) {
    if (run.due()) yield;
    const { initial, has, alwaysEnds, stateBytes } = rules;
    assert.deepEqual(
      [has.step, has.estimate, has.key, has.bounds, has.candidates],
      [false, true, true, true, true],
    );
    assert.deepEqual(
      [alwaysEnds, stateBytes, rules.atLeast(initial), rules.atMost(initial)],
      [true, 32, -1, 1],
    );
    assert.deepEqual([rules.actions(initial), rules.candidates(initial)], [[1, 2, 3], [2]]);
    assert.ok(new PackedKey().set(rules.key(initial)).equals(new PackedKey().set(rules.key({ ...initial }))));
    assert.deepEqual([run.hasDeadline, run.maxDepth], [true, 7]);
    notebooks.push(run.kept(Notebook));
    run.credit("another");
  },
};
const keeper = new Player(quickNim(6), { strategy: curious, nodeLimit: 100, maxDepth: 7 });
for (const _ of [0, 1]) {
  const { action, proven, strategy } = keeper.bestMove(nim(6).initial);
  assert.deepEqual([action, proven, strategy], [2, false, "another"]);
}
assert.deepEqual([notebooks.length, new Set(notebooks).size], [2, 1]);

console.log("ok");
