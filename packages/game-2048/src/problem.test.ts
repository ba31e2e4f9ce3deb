import { branchAndBound, builtInStrategies, missingFor, replay, solve } from "@grid/search";
import fc from "fast-check";
import { expect, test } from "vitest";
import { packBoard } from "./board.ts";
import plugin, { game2048, slide, tilesOf } from "./index.ts";
import { plainMover } from "./mover.ts";
import { problemWith } from "./problem.ts";
import { simdMover } from "./simd-mover.ts";
import { MOVES } from "./slide.ts";

const boards = (sizes) =>
  fc
    .tuple(sizes, fc.constantFrom(0, 1, 26), fc.integer({ min: 1, max: 5 }), fc.nat(4))
    .chain(([size, lowest, kinds, gaps]) => {
      const tiles = [...Array(gaps).fill(0), ...Array.from({ length: kinds }, (_, i) => 2 ** (lowest + i))];
      const row = fc.array(fc.noBias(fc.constantFrom(...tiles)), { minLength: size, maxLength: size });
      return fc.array(row, { minLength: size, maxLength: size });
    });

const tryEverything = (rows, moves) =>
  moves === 0
    ? Math.max(...rows.flat())
    : Math.max(...MOVES.map((move) => tryEverything(slide(rows, move), moves - 1)));

test.each([
  [
    [2, 2, 2, 0],
    [4, 2, 0, 0],
  ],
  [
    [2, 2, 2, 2],
    [4, 4, 0, 0],
  ],
  [
    [4, 2, 0, 2],
    [4, 4, 0, 0],
  ],
])("%j slides left to %j", (before, after) => {
  expect(slide([before, before, before, before], "left")[0]).toEqual(after);
});

test("the kernel moves and bounds as the plain version does, at every size", () => {
  const sizes = fc.oneof(
    fc.integer({ min: 1, max: 9 }),
    fc.noBias(fc.integer({ min: 1, max: 64 })),
    fc.constantFrom(16, 32, 33, 64),
  );
  const law = fc.property(boards(sizes), fc.array(fc.nat(3), { maxLength: 5 }), (rows, directions) => {
    let board = packBoard(rows, 0, 15);
    for (const direction of [...directions, 0]) {
      for (const left of [0, 1, 2, 3, 4, 5, 7, 1000])
        expect(simdMover().bound(board, left)).toBe(plainMover.bound(board, left));
      const next = simdMover().move(board, direction);
      expect(next.join()).toBe(plainMover.move(board, direction).join());
      board = next;
    }
  });
  fc.assert(law, { seed: 1, numRuns: 120 });
});

test("the kernel's bound is the plain one on boards where merges abound, and no plan beats it", () => {
  const law = fc.property(
    boards(fc.integer({ min: 2, max: 7 })),
    fc.array(fc.nat(3), { maxLength: 3 }),
    (rows, directions) => {
      const board = directions.reduce(
        (before, direction) => plainMover.move(before, direction),
        packBoard(rows, 0, 15),
      );
      for (const left of [2, 3, 4, 5])
        expect(simdMover().bound(board, left)).toBe(plainMover.bound(board, left));
      for (const left of [2, 3])
        expect(simdMover().bound(packBoard(rows, 0, 15), left)).toBeGreaterThanOrEqual(
          tryEverything(rows, left),
        );
    },
  );
  fc.assert(law, { seed: 3, numRuns: 500 });
});

test("fingerprints differ wherever boards do", () => {
  const rows = Array.from({ length: 20 }, () => Array(20).fill(2));
  const keys = new Set();
  for (let a = 0; a < 400; a++) {
    for (let b = a; b < 400; b += 13) {
      const board = packBoard(rows, 0, 15);
      board[112 + a]++;
      board[112 + b]++;
      const key = simdMover().key(board);
      for (const half of [key.slice(0, 8).join(), key.slice(8).join()]) {
        expect(keys.has(half)).toBe(false);
        keys.add(half);
      }
    }
  }
});

test.each([
  ["the kernel", simdMover()],
  ["the fallback", plainMover],
])("with %s, pruning loses no best plan", (_, mover) => {
  const law = fc.property(boards(fc.integer({ min: 1, max: 5 })), fc.nat(5), (rows, moves) => {
    const result = solve(problemWith(mover, rows, moves), { strategy: branchAndBound() });
    expect(result.score).toBe(tryEverything(rows, moves));
    expect(result.actions.reduce(slide, rows)).toEqual(tilesOf(result.state));
  });
  fc.assert(law, { seed: 2, numRuns: 300 });
});

test.each(plugin.examples)("every strategy solves $name", ({ input, score }) => {
  const problem = plugin.parse(input, { moves: 5 });
  for (const strategy of builtInStrategies().filter(
    (strategy) => missingFor(problem, strategy).length === 0,
  )) {
    expect(solve(problem, { strategy })).toMatchObject({ status: "optimal", score });
  }
});

test("a replay may make moves that the search leaves out", () => {
  const states = replay(
    game2048([
      [2, 0],
      [0, 4],
    ]),
    ["left", "left", "right"],
  );
  expect(tilesOf(states.at(-1))).toEqual([
    [0, 2],
    [0, 4],
  ]);
});

test("the limits of the rules hold", () => {
  expect(solve(game2048([[0]])).score).toBe(0);
  expect(solve(game2048(Array(64).fill(Array(64).fill(2 ** 30)), { moves: 1000 })).score).toBe(2 ** 42);
  expect(() =>
    game2048([
      [2, 3],
      [2, 2],
    ]),
  ).toThrow("a power of two up to 2^30 in row 1, found 3");
  expect(() => game2048([[2, 2], [2]])).toThrow("2 numbers in row 2");
  expect(() => game2048([[2]], { moves: 1001 })).toThrow("from 0 to 1000");
});
