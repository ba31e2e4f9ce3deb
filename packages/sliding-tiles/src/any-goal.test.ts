import { rowsOf, seededRandom } from "@grid/puzzle";
import { idaStar, replay, solve } from "@grid/search";
import { assertSound, checkProblem } from "@grid/testkit";
import { expect, test } from "vitest";
import plugin, { slidingTiles, tilesOf } from "./index.ts";

const upTo = (count) => [...Array(count).keys()];
const spell = (tiles) => String.fromCharCode(...tiles);
const tilesIn = (word) => [...word].map((letter) => letter.charCodeAt(0));

/** Plain breadth-first search: the distance of each board within `depth` moves of the goal. */
function distancesFrom(goal, columns, depth) {
  const distances = new Map([[spell(goal), 0]]);
  for (const [word, distance] of distances) {
    if (distance === depth) break;
    const tiles = tilesIn(word);
    const blank = tiles.indexOf(0);
    const beside = [blank % columns > 0 && blank - 1, (blank + 1) % columns > 0 && blank + 1];
    for (const cell of [blank - columns, blank + columns, ...beside].filter((cell) => tiles[cell])) {
      const next = spell(tiles.with(blank, tiles[cell]).with(cell, 0));
      if (!distances.has(next)) distances.set(next, distance + 1);
    }
  }
  return distances;
}

test.each([
  [2, 2, Infinity],
  [2, 3, Infinity],
  [3, 2, Infinity],
  [3, 3, 18],
  [3, 4, 11],
  [4, 4, 10],
  [5, 5, 8],
])("%i × %i agrees with breadth-first search, wherever the goal has its blank", (rows, columns, depth) => {
  const random = seededRandom(10 * rows + columns);
  const cells = rows * columns;
  for (const blank of upTo(cells)) {
    const goal = random.shuffle(upTo(cells).slice(1)).toSpliced(blank, 0, 0);
    const boards = [...distancesFrom(goal, columns, depth)];
    for (let round = 0; round < 8; round++) {
      const [word, distance] = random.pick(boards);
      const tiles = tilesIn(word);
      const options = {
        goal: round < 4 ? goal : rowsOf(goal, columns),
        heuristic: round % 2 ? "patterns" : "manhattan",
      };
      const problem = slidingTiles(rowsOf(tiles, columns), options);
      const { status, score, actions } = solve(problem, { strategy: idaStar() });
      expect([status, score], `${tiles} to ${goal}`).toEqual(["optimal", distance]);
      const states = replay(problem, actions);
      expect([states[0], states.at(-1)].map(tilesOf)).toEqual([tiles, goal]);
      for (const [made, offset] of actions.entries()) {
        expect(problem.bound(states[made])).toBeLessThanOrEqual(distance - made);
        expect(tilesOf(states[made + 1]).indexOf(0) - tilesOf(states[made]).indexOf(0)).toBe(offset);
      }
      if (round === 1) assertSound(checkProblem(problem, { maxMoves: 200 }));
      const swapped = tiles.map((tile) => (tile === 1 || tile === 2 ? 3 - tile : tile));
      expect(solve(slidingTiles(rowsOf(swapped, columns), options)).status).toBe("infeasible");
    }
  }
});

test.each([
  "1 2 3 8 0 4 7 6 5",
  "1,2,3/8,_,4/7,6,5",
  "123804765",
  "[[1,2,3],[8,0,4],[7,6,5]]",
  "1 2 3\n8 x 4\n7 6 5\n",
])("the goal may be written %j", (goal) =>
  expect(solve(plugin.parse("2 8 3 1 6 4 7 0 5", { goal })).score).toBe(5),
);

test.each([
  ["blank-lst", 'to be blank-first, blank-last or tiles such as "1 2 3 8 0 4 7 6 5", found "blank-lst"'],
  ["", 'found ""'],
  [7, 'found "7"'],
  ["1 2 3 0", "to have 6 tiles, as the board has, found 4"],
  ["1 2 / 3 4 / 5 0", "to be 2 × 3, as the board is, found 3 × 2"],
  ["1 2 3 4 / 5 0", "to have 4 tiles in row 2, found 2"],
  [[1, 2, 3, 4, 4, 0], "not on the board already in place 5, found 4"],
  [[1, 2, 3, 4, 5, 6], "a tile from 0 to 5 in place 6, found 6"],
])("the goal %j is refused", (goal, message) => {
  expect(() => slidingTiles(rowsOf(upTo(6), 3), { goal })).toThrow(message);
});

test.each(["1 2 3 8 0 4 7 6 5", "1 0 2 / 5 4 3"])("a random case can reach the goal %j", (goal) => {
  const random = seededRandom(2);
  for (let round = 0; round < 20; round++)
    expect(solve(plugin.parse(plugin.generate(random, { goal, size: 4 }), { goal })).status).toBe("optimal");
});
