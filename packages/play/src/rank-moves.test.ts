import { describe, expect, test } from "vitest";
import {
  marksInLine,
  plainMinimax,
  plainPace,
  randomGame,
  seeds,
  ticTacToe,
  withHelp,
} from "./games.fixture.ts";
import {
  alphaBeta,
  autoMove,
  bestMove,
  expectimax,
  mcts,
  Player,
  rankMoves,
  rankMovesAsync,
} from "./index.ts";

const outsider = { name: "outsider", search: (rules, run) => expectimax().search(rules, run) };
const sideOf = (game) => (game.turn(game.initial) === "max" ? 1 : -1);
const choices = (count, options) =>
  seeds(count)
    .map((seed) => ({ seed, game: randomGame(seed, { chance: seed % 2 === 0, ...options }) }))
    .filter(({ game }) => game.turn(0) !== "chance");

function expectInOrder(game, moves, label) {
  expect(new Set(moves.map(({ action }) => action)), label).toEqual(new Set(game.actions(game.initial)));
  const scores = moves.map(({ score }) => sideOf(game) * score);
  expect(scores, label).toEqual(scores.toSorted((a, b) => b - a));
  for (const { action, line } of moves) expect(line[0], label).toBe(action);
}

describe.each([autoMove(), expectimax(), outsider])("$name", (strategy) => {
  test("proves the score of every legal move", () => {
    for (const { seed, game } of choices(300)) {
      const { moves, stoppedBy } = rankMoves(seed % 3 ? game : withHelp(game, seed), { strategy });
      expectInOrder(game, moves, `seed ${seed}`);
      for (const { action, score, proven } of moves)
        expect([score, proven, stoppedBy], `seed ${seed}`).toEqual([
          plainMinimax(game).after(0, action),
          true,
          undefined,
        ]);
    }
  });

  test("gives the scores of plain minimax at one depth, wherever a limit strikes", () => {
    for (const { seed, game } of choices(300, { loops: true })) {
      const { moves, depth } = rankMoves(game, {
        strategy,
        maxDepth: 1 + (seed % 7),
        nodeLimit: seed % 3 ? Infinity : seed / 9,
      });
      expectInOrder(game, moves, `seed ${seed}`);
      for (const { action, score } of moves.filter(({ proven }) => !proven))
        expect(score, `seed ${seed}`).toBe(plainMinimax(game).after(0, action, depth));
    }
  });
});

test("mcts, alone or in the default, ranks every move and is right where it says proven", () => {
  for (const strategy of [mcts(), autoMove()]) {
    for (const { seed, game } of choices(300)) {
      const { moves } = rankMoves({ ...game, estimate: undefined }, { strategy, nodeLimit: 4 * seed });
      expectInOrder(game, moves, `seed ${seed}`);
      for (const { action, score } of moves.filter(({ proven }) => proven))
        expect(score, `seed ${seed}`).toBe(plainMinimax(game).after(0, action));
    }
  }
});

test("equal scores are in order of pace", async () => {
  for (const initial of ["xo.x.....", "xx.oo....", ".o..x...."]) {
    const { moves } = await rankMovesAsync({ ...ticTacToe, initial });
    const { paceAfter } = plainPace(ticTacToe, 1);
    const won = moves.filter(({ score }) => score === 1);
    const paces = won.map(({ action }) => paceAfter(initial, action));
    expect(won.map(({ movesLeft }) => movesLeft)).toEqual(paces);
    expect(paces).toEqual(paces.toSorted((a, b) => sideOf({ ...ticTacToe, initial }) * (a - b)));
  }
});

test("there are no moves to rank once the game is over, and all of them after no time", () => {
  expect(rankMoves({ ...ticTacToe, initial: "xxxoo...." }).moves).toEqual([]);
  const { moves, stoppedBy } = rankMoves(ticTacToe, { timeLimitMs: 0 });
  expect([moves.length, stoppedBy]).toEqual([9, "time"]);
});

test("one table takes fewer nodes than a search after each move", () => {
  const game = marksInLine(".".repeat(16), 4);
  const each = game
    .actions(game.initial)
    .map((cell) => bestMove({ ...game, initial: game.apply(game.initial, cell) }, { maxDepth: 5 }));
  expect(rankMoves(game, { maxDepth: 6 }).stats.expanded).toBeLessThan(
    each.reduce((sum, { stats }) => sum + stats.expanded, 0),
  );
});

describe("varied play", () => {
  const picks = (initial, options) =>
    [
      ...new Set(seeds(60).map((seed) => bestMove({ ...ticTacToe, initial }, { ...options, seed }).action)),
    ].sort();

  test.each([{}, { maxDepth: 6 }, { nodeLimit: 20_000 }, { strategy: alphaBeta() }])(
    "a seed picks among equals: %o",
    (options) => {
      expect(picks("....x....", options)).toEqual([0, 2, 6, 8]);
      expect(picks("xo.x.....", options)).toEqual([6]);
    },
  );

  test("a tolerance admits mistakes, and the result describes the move picked", () => {
    expect(picks("....x....", { tolerance: 1 })).toEqual([0, 1, 2, 3, 5, 6, 7, 8]);
    expect(picks("....x....", { tolerance: 0.9 })).toEqual([0, 2, 6, 8]);
    for (const seed of seeds(10)) {
      const { action, score, line } = bestMove(
        { ...ticTacToe, initial: "....x...." },
        { tolerance: 1, seed },
      );
      expect([score, line[0]]).toEqual([action % 2, action]);
    }
    expect(() => bestMove(ticTacToe, { tolerance: -1 })).toThrow(/tolerance/);
  });

  test("the same seed gives the same games", () => {
    const games = (seed) => {
      const player = new Player(ticTacToe, { seed, nodeLimit: 2000 });
      return seeds(3).map(() => {
        let board = ticTacToe.initial;
        while (ticTacToe.actions(board).length > 0)
          board = ticTacToe.apply(board, player.bestMove(board).action);
        return board;
      });
    };
    expect(games(1)).toEqual(games(1));
    expect(new Set([...games(1), ...games(2)]).size).toBeGreaterThan(3);
  });

  test("a forced move is decided with no search", () => {
    const forced = { ...ticTacToe, candidates: (board) => ticTacToe.actions(board).slice(0, 1) };
    expect(bestMove(forced, { stopAt: "decided" })).toMatchObject({
      action: 0,
      stoppedBy: "target",
      stats: { expanded: 0 },
    });
    expect(bestMove(ticTacToe, { stopAt: "decided" }).proven).toBe(true);
  });
});
