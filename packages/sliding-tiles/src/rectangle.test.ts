import { rowsOf, seededRandom } from "@grid/puzzle";
import { idaStar, reachable, replay, solve } from "@grid/search";
import { assertSound, checkProblem } from "@grid/testkit";
import { expect, test } from "vitest";
import plugin, { slidingTiles, tilesOf } from "./index.ts";

test.each(
  [
    [2, 3, 360, 21],
    [3, 2, 360, 21],
    [2, 4, 20_160, 36],
    [4, 2, 20_160, 36],
  ].flatMap((shape) => ["blank-first", "blank-last"].map((goal) => [goal, ...shape])),
)(
  "for %s on %i × %i, parity, bound and score agree with breadth-first search",
  (goal, rows, columns, count, deepest) => {
    const tiles = [...Array(rows * columns).keys()];
    const sorted = goal === "blank-last" ? [...tiles.slice(1), 0] : tiles;
    const open = (board) => slidingTiles(rowsOf(board, columns), { goal });
    const home = open(sorted);
    const states = [...reachable({ ...home, isGoal: undefined })];
    expect([states.length, states.at(-1).depth]).toEqual([count, deepest]);
    expect(states.filter(({ state, depth }) => home.bound(state) > depth)).toEqual([]);

    const depths = new Map(states.map(({ state, depth }) => [tilesOf(state).join(), depth]));
    const random = seededRandom(columns);
    for (let round = 0; round < 40; round++) {
      const board = random.shuffle(tiles);
      const result = solve(open(board), { strategy: idaStar() });
      const score = depths.get(board.join());
      expect(result).toMatchObject(
        score === undefined ? { status: "infeasible" } : { status: "optimal", score },
      );
      if (score !== undefined) expect(tilesOf(replay(open(board), result.actions).at(-1))).toEqual(sorted);
    }
    assertSound(checkProblem(open(tilesOf(states.at(-1).state)), { maxMoves: 2000 }));
  },
);

test("two tiles in reverse order add two moves to the bound, and three add four", () => {
  const problem = slidingTiles(rowsOf([0, 2, 1, 3, 4, 7, 6, 5], 4));
  expect(problem.bound(problem.initial)).toBe(6 + 4 + 2);
});

test("a rectangle is drawn, moved and shrunk in its shape", () => {
  const { initial } = plugin.parse("1 2\n3 0\n4 5", {});
  expect(plugin.draw(initial).rows.map((row) => row.map(({ text }) => text).join())).toEqual([
    "1,2",
    "3,",
    "4,5",
  ]);
  expect([plugin.readAction("5", initial), plugin.nameAction(2, initial)]).toEqual([2, "5"]);
  expect([...plugin.shrink("1 2\n3 0\n4 5")]).toEqual(["1 0\n3 2\n4 5\n", "1 2\n0 3\n4 5\n"]);
});

test.each([
  [[[0, 1, 2]], "found 1 × 3"],
  [rowsOf([...Array(26).keys()], 13), "at most 25 cells"],
  [rowsOf([0, 1, 2, 3, 4, 4], 3), "already in row 2"],
])("%j is refused", (rows, message) => {
  expect(() => slidingTiles(rows)).toThrow(message);
});
