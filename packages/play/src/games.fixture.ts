import { Dice } from "@grid/search/toolkit";
import { defineGame } from "./index.ts";

/**
 * A random game on numbered positions. Moves skip ahead by different amounts, so positions transpose at different
 * depths, and turns are drawn freely, so a side may move twice.
 */
export function randomGame(seed, { chance = false, loops = false, size = 14 } = {}) {
  const dice = new Dice(seed);
  const count = 2 + dice.below(size);
  const has = () => dice.below(2) === 0;
  const scale = [1, 1, 0.1, 1 / 3][dice.below(4)];
  const range = [1, 2, 9][dice.below(3)];
  const number = () => (dice.below(2 * range + 1) - range) * scale;
  const [hasSteps, hasInfinity] = [has(), !chance && dice.below(5) === 0];
  const positions = Array.from({ length: count }, (_, at) => {
    const moves = Array.from(
      { length: at === count - 1 || (at > 0 && dice.below(6) === 0) ? 0 : 1 + dice.below(3) },
      () => ({
        to: loops && dice.below(4) === 0 ? dice.below(count) : Math.min(count - 1, at + 1 + dice.below(4)),
        step: hasSteps ? number() : 0,
        weight: dice.below(4),
      }),
    );
    if (moves.length > 0) moves[0].weight++;
    return {
      turn: ["max", "min", "chance"][dice.below(chance ? 3 : 2)],
      moves,
      weight: moves.reduce((sum, { weight }) => sum + weight, 0),
      value: hasInfinity && has() ? (has() ? Infinity : -Infinity) : number(),
      estimate: number(),
    };
  });
  const keys = [undefined, (at) => at, (at) => at, (at) => ({ at, padding: "-".repeat(3 * at) })];
  return defineGame({
    initial: 0,
    turn: (at) => positions[at].turn,
    actions: (at) => positions[at].moves,
    apply: (_, { to }) => to,
    value: (at) => positions[at].value,
    step: hasSteps ? (_, { step }) => step : undefined,
    probability: has() ? (at, { weight }) => weight / positions[at].weight : undefined,
    estimate: has() ? (at) => positions[at].estimate : undefined,
    key: keys[dice.below(keys.length)],
    alwaysEnds: !loops && has(),
  });
}

/** Plain minimax, with a memo on position and depth alone. `horizon` gives the worth of an unfinished game. */
export function plainMinimax(game, horizon = (state) => game.estimate?.(state) ?? 0) {
  const memo = new Map();
  const after = (state, action, depth) => {
    const next = game.apply(state, action);
    return (game.step?.(state, action, next) ?? 0) + future(next, depth - 1);
  };
  function search(state, depth) {
    const actions = [...game.actions(state)];
    if (actions.length === 0) return game.value(state);
    if (depth === 0) return horizon(state);
    const turn = game.turn(state);
    if (turn !== "chance") return Math[turn](...actions.map((action) => after(state, action, depth)));
    return actions.reduce((sum, action) => {
      const probability = game.probability?.(state, action) ?? 1 / actions.length;
      return probability === 0 ? sum : sum + probability * after(state, action, depth);
    }, 0);
  }
  function future(state, depth = Infinity) {
    const key = `${JSON.stringify(state)} ${depth}`;
    if (!memo.has(key)) memo.set(key, search(state, depth) + 0);
    return memo.get(key);
  }
  return { future, after: (state, action, depth = Infinity) => after(state, action, depth) + 0 };
}

/** The moves to the end under best play, where one side hurries and the other delays. `lead` is 1 if max hurries. */
export function plainPace(game, lead) {
  const { future, after } = plainMinimax(game);
  const known = new Map();
  const paceAfter = (state, action) => 1 + pace(game.apply(state, action));
  function pace(state) {
    const name = JSON.stringify(state);
    if (!known.has(name)) {
      const best = [...game.actions(state)].filter((action) => after(state, action) === future(state));
      const hurries = best.length > 0 && (game.turn(state) === "max") === lead > 0;
      const paces = best.map((action) => paceAfter(state, action));
      known.set(name, hurries ? Math.min(...paces) : Math.max(0, ...paces));
    }
    return known.get(name);
  }
  return { pace, paceAfter };
}

/** Every unfinished position of a small game. */
export function positionsOf(game) {
  const found = new Map([[JSON.stringify(game.initial), game.initial]]);
  for (const state of found.values())
    for (const next of game.actions(state).map((action) => game.apply(state, action)))
      found.set(JSON.stringify(next), next);
  return [...found.values()].filter((state) => game.actions(state).length > 0);
}

/** The game with true bounds of random tightness, and with some worse moves left out of its candidates. */
export function withHelp(game, seed) {
  const { future, after } = plainMinimax(game);
  const slack = (state, salt) => new Dice(1000 * seed + 10 * state + salt).below(4);
  return {
    ...game,
    alwaysEnds: true,
    atLeast: (state) => future(state) - slack(state, 0),
    atMost: (state) => future(state) + slack(state, 1),
    candidates: (state) =>
      game.turn(state) === "chance"
        ? game.actions(state)
        : game
            .actions(state)
            .filter((action, index) => after(state, action) === future(state) || slack(state, 2 + index) > 0),
  };
}

/** Take 1 to 3 matches; whoever takes the last one wins. */
export const nim = (matches) =>
  defineGame({
    initial: { matches, isMine: true },
    turn: ({ isMine }) => (isMine ? "max" : "min"),
    actions: ({ matches }) => [1, 2, 3].filter((taken) => taken <= matches),
    apply: ({ matches, isMine }, taken) => ({ matches: matches - taken, isMine: !isMine }),
    value: ({ isMine }) => (isMine ? -1 : 1),
    key: (state) => state,
  });

/** So many marks in a line on a square board, which is a string of `x`, `o` and `.`. */
export function marksInLine(initial, length) {
  const side = Math.sqrt(initial.length);
  const cells = seeds(initial.length);
  const lines = cells.flatMap((cell) =>
    [
      [0, 1],
      [1, 0],
      [1, 1],
      [1, -1],
    ]
      .map(([down, right]) =>
        seeds(length).map((n) => [Math.floor(cell / side) + n * down, (cell % side) + n * right]),
      )
      .filter((line) => line.flat().every((at) => at >= 0 && at < side))
      .map((line) => line.map(([row, column]) => side * row + column)),
  );
  const hasLine = (board, mark) => lines.some((line) => line.every((cell) => board[cell] === mark));
  const value = (board) => Number(hasLine(board, "x")) - Number(hasLine(board, "o"));
  const markToMove = (board) => (board.replaceAll(".", "").length % 2 === 0 ? "x" : "o");
  return defineGame({
    initial,
    turn: (board) => (markToMove(board) === "x" ? "max" : "min"),
    actions: (board) => (value(board) === 0 ? cells.filter((cell) => board[cell] === ".") : []),
    apply: (board, cell) => board.slice(0, cell) + markToMove(board) + board.slice(cell + 1),
    value,
    key: (board) => board,
  });
}

export const seeds = (count) => Array.from({ length: count }, (_, seed) => seed);

export const ticTacToe = marksInLine(".........", 3);
