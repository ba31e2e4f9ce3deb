import { describe, expect, test } from "vitest";
import { plainMinimax, randomGame, seeds, withHelp } from "./games.fixture.ts";
import { alphaBeta, autoMove, bestMove, expectimax, mcts, Player } from "./index.ts";

const SEEDS = seeds(400);
const DEEP = 200;

const isChoice = (game, state) => game.actions(state).length > 0 && game.turn(state) !== "chance";

/** The line is legal, stops at chance, and if proven goes that far by best moves. */
function expectLine(game, move, label) {
  const { future, after } = plainMinimax(game);
  let state = game.initial;
  expect(move.action, label).toBe(move.line[0]);
  expect(move.line.length > 0, label).toBe(isChoice(game, state));
  for (const action of move.line) {
    expect(isChoice(game, state) && game.actions(state).includes(action), label).toBe(true);
    if (move.proven) expect(after(state, action), label).toBeCloseTo(future(state), 9);
    state = game.apply(state, action);
  }
  return state;
}

function expectExact(game, move, label) {
  const { future, after } = plainMinimax(game);
  expect([move.proven, move.score], label).toEqual([true, future(game.initial)]);
  if (isChoice(game, game.initial)) expect(after(game.initial, move.action), label).toBe(move.score);
  return expectLine(game, move, label);
}

describe.each([
  { strategy: alphaBeta(), chance: false },
  { strategy: expectimax(), chance: false },
  { strategy: expectimax(), chance: true },
  { strategy: autoMove(), chance: true },
])("$strategy.name, with chance: $chance", ({ strategy, chance }) => {
  test("proves the value of plain minimax, with a line to the end", () => {
    for (const seed of SEEDS) {
      const game = randomGame(seed, { chance, size: 40 });
      const move = bestMove(game.key ? game : { ...game, key: (at) => at }, { strategy });
      expect(isChoice(game, expectExact(game, move, `seed ${seed}`)), `seed ${seed}`).toBe(false);
    }
  });

  test("does so with the game's bounds and candidates", () => {
    for (const seed of SEEDS) {
      const game = randomGame(seed, { chance, size: 20 });
      expectExact(game, bestMove(withHelp(game, seed), { strategy }), `seed ${seed}`);
    }
  });

  test("is right with a tiny table, and with no key", () => {
    let proofs = 0;
    for (const seed of SEEDS) {
      const game = { ...randomGame(seed, { chance }), stateBytes: 0 };
      const move = bestMove(game, { strategy, memoryLimitBytes: 500 + 60 * seed });
      if (move.proven) expectExact(game, move, `seed ${seed}`);
      else expect(move.stoppedBy).toBe("memory");
      proofs += Number(move.proven);
    }
    expect(proofs).toBeGreaterThan(SEEDS.length / 2);
  });

  test("gives the value of plain minimax at a fixed depth, where positions repeat too", () => {
    for (const seed of SEEDS) {
      const game = randomGame(seed, { chance, loops: seed % 4 > 0 });
      const maxDepth = seed % 9;
      const { score, action, proven } = bestMove(game, { strategy, maxDepth });
      const { future, after } = plainMinimax(game);
      expect(score, `seed ${seed}`).toBe(future(0, maxDepth));
      if (isChoice(game, 0) && maxDepth > 0) expect(after(0, action, maxDepth), `seed ${seed}`).toBe(score);
      if (!proven) continue;
      for (const worth of [-1e9, 1e9])
        if (Number.isFinite(score))
          expect(plainMinimax(game, () => worth).future(0, maxDepth), `seed ${seed}`).toBe(score);
    }
  });

  test("is sound wherever a limit strikes, and so is the player's next move", () => {
    for (const seed of seeds(60)) {
      const game = randomGame(seed, { chance, size: 20 });
      const player = new Player(game, { strategy });
      for (let nodeLimit = 0; nodeLimit < 40; nodeLimit++) {
        for (const move of [bestMove(game, { strategy, nodeLimit }), player.bestMove(0, { nodeLimit })]) {
          const label = `seed ${seed}, ${nodeLimit} nodes`;
          expect(move.stats.expanded).toBeLessThanOrEqual(nodeLimit);
          if (move.proven) expectExact(game, move, label);
          else expectLine(game, move, label);
        }
      }
    }
  });

  test("ends where play can be endless, and proves only what no repetition touches", () => {
    let proofs = 0;
    for (const seed of SEEDS) {
      const game = { ...randomGame(seed, { chance, loops: true }), key: (at) => at };
      const { score, proven } = bestMove(game, { strategy });
      const [least, most] = [-Infinity, Infinity].map((worth) =>
        plainMinimax(game, () => worth).future(0, DEEP),
      );
      if (proven) expect([least, most], `seed ${seed}`).toEqual([score, score]);
      else if (!chance && !game.step) expect(least, `seed ${seed}`).not.toBe(most);
      proofs += Number(proven);
    }
    expect(proofs).toBeGreaterThan(SEEDS.length / 10);
  });
});

test("following proven moves ends the game, with a kept table or without", () => {
  let played = 0;
  for (const seed of seeds(1500)) {
    const random = randomGame(seed, { loops: true, size: 9 });
    const value = (at) => Math.sign(random.value(at));
    const game = { ...random, step: undefined, value, key: (at) => at, atLeast: () => -1, atMost: () => 1 };
    const player = new Player(game);
    const moveIn = (state) => (seed % 2 ? player.bestMove(state) : bestMove({ ...game, initial: state }));
    let moves = 0;
    for (let state = 0, move = moveIn(0); move.proven && move.action; move = moveIn(state)) {
      state = game.apply(state, move.action);
      expect(++moves, `seed ${seed}`).toBeLessThan(30);
    }
    played += moves;
  }
  expect(played).toBeGreaterThan(1500);
});

test("mcts proves small games, and otherwise gives a legal line", () => {
  let proofs = 0;
  for (const seed of SEEDS) {
    const game = randomGame(seed, { chance: seed % 2 === 0, size: 10 });
    const move = bestMove(game, { strategy: mcts({ seed }), nodeLimit: seed });
    if (move.proven) expectExact(game, move, `seed ${seed}`);
    else expectLine(game, move, `seed ${seed}`);
    proofs += Number(move.proven);
  }
  expect(proofs).toBeGreaterThan(SEEDS.length / 3);
});
