import { expect, test } from "vitest";
import { plainMinimax, randomGame, seeds } from "./games.fixture.ts";
import { bestMove, Match, rankMoves } from "./index.ts";

/** The better of the estimate and the forcing moves, with no pruning. */
function plainQuiescence(game, state) {
  if (game.actions(state).length === 0) return game.value(state);
  const estimate = game.estimate?.(state) ?? 0;
  if (game.turn(state) === "chance") return estimate;
  const after = (move) => (game.step?.(state, move) ?? 0) + plainQuiescence(game, game.apply(state, move));
  return Math[game.turn(state)](estimate, ...game.forcing(state).map(after));
}

test("at a fixed depth, the score is that of plain minimax over plain quiescence search", () => {
  let changed = 0;
  for (const seed of seeds(600)) {
    const plain = randomGame(seed, { chance: seed % 3 === 0, size: 30 });
    const game = { ...plain, forcing: (at) => plain.actions(at).filter(({ weight }) => weight > 1) };
    const maxDepth = 1 + (seed % 5);
    const { future, after } = plainMinimax(game, (state) => plainQuiescence(game, state));
    const { score, action, proven } = bestMove(game, { maxDepth });
    if (proven) expect(score, `seed ${seed}`).toBe(plainMinimax(game).future(0));
    expect(score, `seed ${seed}`).toBe(future(0, maxDepth));
    if (action) expect(after(0, action, maxDepth), `seed ${seed}`).toBe(score);
    changed += Number(score !== plainMinimax(game).future(0, maxDepth));
  }
  expect(changed).toBeGreaterThan(50);
});

test("every line of a ranking is legal, where forcing moves or bounds settle a move at the horizon", () => {
  for (const seed of seeds(300)) {
    const plain = randomGame(seed, { size: 12 });
    const { future } = plainMinimax(plain);
    const promises =
      seed % 2
        ? { forcing: plain.actions }
        : { alwaysEnds: true, atLeast: (at) => future(at), atMost: (at) => future(at) };
    for (const { line } of rankMoves({ ...plain, ...promises }, { maxDepth: 1 + (seed % 3) }).moves) {
      const match = new Match(plain);
      expect(() => line.map((move) => match.play(move)), `seed ${seed}`).not.toThrow();
    }
  }
});

test("forcing moves that go round in a circle do not hang a search", () => {
  const game = {
    initial: 0,
    turn: (at) => (at ? "min" : "max"),
    actions: () => [0],
    apply: (at) => 1 - at,
    value: () => 0,
  };
  expect(bestMove({ ...game, forcing: game.actions }, { maxDepth: 2 }).score).toBe(0);
});
