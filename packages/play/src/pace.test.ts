import { describe, expect, test } from "vitest";
import {
  nim,
  plainMinimax,
  plainPace,
  positionsOf,
  randomGame,
  seeds,
  ticTacToe,
  withHelp,
} from "./games.fixture.ts";
import { alphaBeta, autoMove, bestMove, defineGame, expectimax, mcts, Player } from "./index.ts";
import { backwardInduction } from "./minimax/backward-induction.ts";
import { Subject } from "./minimax/subject.ts";

/** Thirds and tenths have sums that differ by rounding alone, which no search of a line can tell apart. */
function wholeGame(seed, size) {
  const game = randomGame(seed, { size });
  const whole = (number) => Math.round(30 * number);
  return {
    ...game,
    value: (at) => whole(game.value(at)),
    step: game.step && ((...move) => whole(game.step(...move))),
  };
}

function expectPace(game, move, label) {
  const { future, after } = plainMinimax(game);
  const { initial } = game;
  expect([move.score, after(initial, move.action)], label).toEqual([future(initial), future(initial)]);
  if (move.score === 0) return;
  const { pace, paceAfter } = plainPace(game, move.score);
  expect([paceAfter(initial, move.action), move.movesLeft, move.line.length], label).toEqual(
    Array(3).fill(pace(initial)),
  );
}

describe.each([autoMove(), alphaBeta(), expectimax(), mcts()])("$name", (strategy) => {
  test("a proof has the quickest win and the slowest loss", () => {
    let proofs = 0;
    for (const seed of seeds(1000)) {
      const plain = wholeGame(seed, strategy.name === "mcts" ? 12 : 24);
      const helped = seed % 3 ? plain : { ...withHelp(plain, seed), candidates: undefined };
      const game = seed % 7 ? helped : { ...helped, key: undefined };
      const move = bestMove(game, {
        strategy,
        maxDepth: seed % 5 ? undefined : 30,
        nodeLimit: seed % 2 ? 20_000 : undefined,
      });
      if (move.proven) expectPace(game, move, `seed ${seed}`);
      proofs += Number(move.proven);
    }
    expect(proofs).toBeGreaterThan(950);
  });

  test("so has every move of a player that keeps its table", () => {
    for (const seed of seeds(150)) {
      const game = wholeGame(seed, 12);
      const player = new Player(game, { strategy, seed: seed % 2 ? seed : undefined, nodeLimit: 20_000 });
      for (const initial of positionsOf(game)) {
        const move = player.bestMove(initial);
        if (move.proven) expectPace({ ...game, initial }, move, `seed ${seed} at ${initial}`);
      }
    }
  });

  test("takes each win in one at tic-tac-toe, with few nodes", () => {
    const { pace } = plainPace(ticTacToe, 1);
    const wins = positionsOf(ticTacToe).filter(
      (board) => ticTacToe.turn(board) === "max" && pace(board) === 1,
    );
    for (const initial of wins.filter((board) => plainMinimax(ticTacToe).future(board) === 1)) {
      const { action } = bestMove({ ...ticTacToe, initial }, { strategy, nodeLimit: 300 });
      expect(ticTacToe.value(ticTacToe.apply(initial, action)), initial).toBe(1);
    }
  });
});

test("a lost game is not given up", () => {
  expect(bestMove({ ...ticTacToe, initial: "xo.x....." })).toMatchObject({
    action: 6,
    score: 1,
    movesLeft: 4,
  });
});

/** Max drives a token down a corridor, or back, and wins at its end. Min may pass or push it up once in a while. */
const corridor = defineGame({
  initial: { at: 12, isMine: true },
  turn: ({ isMine }) => (isMine ? "max" : "min"),
  actions: ({ at, isMine }) => (at <= 0 ? [] : isMine ? [1, 0, -1, -2] : [0, 1]),
  apply: ({ at, isMine }, shift) => ({ at: Math.min(14, at + shift), isMine: !isMine }),
  value: () => 1,
  estimate: ({ at }) => at / 100,
  key: (state) => state,
});

test("a win that a limited search has seen is delivered, and a hint says what a proof lacks", () => {
  const player = new Player(corridor, { nodeLimit: 5000 });
  let state = corridor.initial;
  for (let movesLeft = 21; movesLeft > 0; movesLeft--) {
    const move = player.bestMove(state);
    expect(move).toMatchObject({ score: 1, movesLeft });
    if (movesLeft === 21) expect(move.hints[0]).toContain("add atMost: () => 1");
    state = corridor.apply(state, move.action);
  }
  expect(corridor.actions(state)).toEqual([]);
  expect(bestMove({ ...corridor, atMost: () => 1 })).not.toHaveProperty("hints");
});

test("a game that counts its moves has no second search", () => {
  const [paced, plain] = [false, true].map((countsMoves) =>
    bestMove({ ...nim(41), alwaysEnds: true, countsMoves }),
  );
  expect([paced.movesLeft, plain.movesLeft]).toEqual([21, undefined]);
  expect(plain.stats.expanded).toBeLessThan(paced.stats.expanded);
});

test("a proof that comes from the bounds is returned, though its pace is out of reach", () => {
  const game = defineGame({
    initial: 0,
    turn: (ply) => (ply % 2 ? "min" : "max"),
    actions: (ply) => (ply < 200 ? [0, 1, 2] : []),
    apply: (ply) => ply + 1,
    value: () => 1,
    atLeast: () => 1,
    atMost: () => 1,
    alwaysEnds: true,
  });
  expect(bestMove(game)).toMatchObject({ score: 1, proven: true });
});

test("the pace of a long game with few positions takes linear work", () => {
  const { movesLeft, stats } = bestMove({ ...nim(2001), alwaysEnds: true });
  expect([movesLeft, stats.expanded < 50_000]).toEqual([1001, true]);
});

test("backward induction has the pace of plain minimax", () => {
  for (const seed of seeds(500)) {
    const game = { ...wholeGame(seed, 30), key: (at) => at };
    const score = plainMinimax(game).future(0);
    const strategy = {
      name: "induction",
      *search(rules, run) {
        const { line } = yield* backwardInduction({ rules, run }, new Subject(0, [], 0), score);
        run.report({ score, proven: true, line, depth: 0, movesLeft: line.length });
      },
    };
    expectPace(game, bestMove(game, { strategy }), `seed ${seed}`);
  }
});
