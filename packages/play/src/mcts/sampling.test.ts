import { expect, test } from "vitest";
import { marksInLine, seeds } from "../games.fixture.ts";
import { bestMove, mcts } from "../index.ts";

const gomoku = (xs, os) =>
  marksInLine(
    seeds(64)
      .map((cell) => (xs.includes(cell) ? "x" : os.includes(cell) ? "o" : "."))
      .join(""),
    5,
  );

test("the default plays a win that its alpha-beta has seen", () => {
  const { action, score, movesLeft } = bestMove(gomoku([19, 27, 35], [0, 7, 63]), { nodeLimit: 30_000 });
  expect([[11, 43].includes(action), score, movesLeft]).toEqual([true, 1, 3]);
});

test("and avoids a loss that it has seen", () => {
  expect(bestMove(gomoku([9, 27, 45, 54], [0, 1, 2, 3]), { nodeLimit: 2000 }).action).toBe(4);
});

test("mcts proves a win that reaches the game's bound, in a game too large to see whole", () => {
  const game = { ...gomoku([19, 27, 35, 43], [0, 7, 63, 51]), atMost: () => 1 };
  expect(bestMove(game, { strategy: mcts(), nodeLimit: 5000 })).toMatchObject({
    action: 11,
    score: 1,
    proven: true,
  });
});

test.each([undefined, mcts()])("a very wide game is proven in as many nodes as it has: %o", (strategy) => {
  const width = 40_000;
  const game = {
    initial: [],
    turn: (moves) => (moves.length === 0 ? "max" : "min"),
    actions: (moves) => (moves.length === 0 ? seeds(width) : moves.length === 1 ? [0] : []),
    apply: (moves, move) => [...moves, move],
    value: ([first]) => (first * 7919) % 1000,
  };
  const { score, proven, stats } = bestMove(game, { strategy, nodeLimit: 1e9 });
  expect([score, proven]).toEqual([999, true]);
  expect(stats.expanded).toBeLessThan(20 * width);
});
