import { bestMove } from "@grid/play";
import { seededRandom } from "@grid/puzzle";
import { expect, test } from "vitest";
import { stoneAt } from "./board.ts";
import { connectFour } from "./game.ts";
import { PlainGame, randomGame } from "./plain-rules.fixture.ts";

const CELLS = Array.from({ length: 42 }, (_, cell) => [1 + (cell % 7), 1 + Math.floor(cell / 7)]);

test("moves, stones, values and keys agree with the plain rules throughout random games", () => {
  const random = seededRandom(1);
  const names = new Map();
  const keys = new Map();
  for (let round = 0; round < 100; round++) {
    const [game, plain] = [connectFour(), new PlainGame()];
    let board = game.initial;
    for (let spare = connectFour([1, 2, 3]).initial; ; ) {
      const name = plain.stacks.join("/");
      const key = game.key(board);
      expect([names.get(key) ?? name, keys.get(name) ?? key]).toEqual([name, key]);
      names.set(key, name);
      keys.set(name, key);
      expect(game.actions(board)).toEqual(plain.moves);
      expect(game.turn(board)).toBe(plain.mover === 1 ? "max" : "min");
      expect(CELLS.map((cell) => stoneAt(board, ...cell))).toEqual(CELLS.map((cell) => plain.at(...cell)));
      expect(Math.abs(game.estimate(board))).toBeLessThan(1);
      if (plain.moves.length === 0) break;
      const [column, before] = [random.pick(plain.moves), { ...board }];
      game.candidates(board);
      const next = game.apply(board, column, spare);
      expect(next).toBe(spare);
      expect(next).toEqual(game.apply(board, column));
      expect({ ...board }).toEqual(before);
      plain.play(column);
      [board, spare] = [next, board];
    }
    expect(game.value(board)).toBe((plain.mover === 1 ? 1 : -1) * plain.score(new Map()) + 0);
  }
});

test("bounds hold, and a candidate is a best move, in every position that follows a late one", () => {
  const random = seededRandom(2);
  const faults = [];
  for (let round = 0; round < 100; round++) {
    const plain = randomGame(random, random.integer(30, 35));
    const game = connectFour(plain.played);
    const [known, seen] = [new Map(), new Set()];
    const visit = (board, sign) => {
      if (seen.has(game.key(board))) return;
      seen.add(game.key(board));
      const { moves } = plain;
      const score = plain.score(known);
      const candidates = game.candidates(board);
      const isBest = (column) => plain.after(column, () => plain.score(known)) === -score;
      const holds =
        game.atLeast(board) <= sign * score &&
        sign * score <= game.atMost(board) &&
        candidates.every((column) => moves.includes(column)) &&
        (moves.length > 0 ? candidates.some(isBest) : game.value(board) === sign * score);
      if (!holds) faults.push(plain.played.join(""));
      for (const column of moves) plain.after(column, () => visit(game.apply(board, column), -sign));
    };
    visit(game.initial, 1);
  }
  expect(faults).toEqual([]);
}, 60_000);

test("the best move has the score of plain minimax, and its line ends in that score", () => {
  const random = seededRandom(3);
  for (let round = 0; round < 100; round++) {
    const plain = randomGame(random, random.integer(29, 42));
    const game = connectFour(plain.played);
    const { score, proven, line } = bestMove(game);
    expect([score, proven]).toEqual([plain.score(new Map()), true]);
    const end = line.reduce((board, column) => game.apply(board, column), game.initial);
    expect([game.actions(end), game.value(end)]).toEqual([[], score]);
  }
}, 60_000);

test("candidates come by the threats that they leave, and then centre first", () => {
  const random = seededRandom(4);
  for (let round = 0; round < 200; round++) {
    const plain = randomGame(random, random.integer(0, 30));
    const { mover } = plain;
    const game = connectFour(plain.played);
    const candidates = game.candidates(game.initial);
    const threats = (column) =>
      plain.after(column, () =>
        CELLS.filter((cell) => !plain.at(...cell) && plain.makesFour(mover, ...cell)),
      );
    const centreFirst = plain.moves.filter((column) => candidates.includes(column));
    expect(candidates).toEqual(centreFirst.toSorted((a, b) => threats(b).length - threats(a).length));
  }
});

test("the same stones have different keys when max and min change places", () => {
  const game = connectFour();
  expect(game.key(game.apply(game.initial, 4))).not.toBe(game.key(connectFour([4]).initial));
});

test("the estimate is for max, and leads to the centre", () => {
  const game = connectFour();
  expect(game.estimate(game.apply(game.initial, 4))).toBeGreaterThan(0);
  expect(game.estimate(connectFour([4]).initial)).toBeLessThan(0);
  expect(bestMove(game, { maxDepth: 3 }).action).toBe(4);
});

test("a column or a cell that is not on the board is refused", () => {
  for (const column of [0, 8, 1.5, Number.NaN, "4"])
    expect(() => connectFour([4, column])).toThrow("move 2: expected a column from 1 to 7");
  expect(() => stoneAt(connectFour().initial, 1, 7)).toThrow(RangeError);
  expect(() => stoneAt(connectFour().initial, 0, 1)).toThrow(RangeError);
});
