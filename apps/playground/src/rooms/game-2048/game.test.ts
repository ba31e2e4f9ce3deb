import { seededRandom } from "@grid/puzzle";
import { expect, test } from "vitest";
import { Game } from "./game.ts";

const MOVES = ["left", "right", "up", "down"];

/** Later tiles cover earlier ones. */
function rowsOf(tiles) {
  const rows = Array.from({ length: 4 }, () => [0, 0, 0, 0]);
  for (const { row, column, value } of tiles) rows[row][column] = value;
  return rows;
}

test.each([1, 2, 3])("in game %i, the tiles drawn start on one board and end on the next", (seed) => {
  const [game, random] = [new Game(seed), seededRandom(seed)];
  expect(game.tiles).toHaveLength(2);
  while (!game.isOver) {
    const before = game.rows;
    game.play(random.pick(MOVES.filter((move) => game.allows(move))));
    const starts = game.tiles.flatMap(({ from, value }) => (from ? { ...from, value } : []));
    expect(rowsOf(starts)).toEqual(before);
    expect(rowsOf(game.tiles)).toEqual(game.rows);
  }
});
