import { Match, Player } from "@grid/play";
import { rowsOf, seededRandom } from "@grid/puzzle";
import { expect, test } from "vitest";
import { MOVES, slide } from "../slide.ts";
import { real2048, tilesOf } from "./index.ts";
import { positionOf } from "./position.ts";

const game = real2048();
const EMPTY = [0, 0, 0, 0];

/** Boards with few kinds of tile, so that merges abound, up to the largest tiles. */
function* boards(seed, count) {
  const random = seededRandom(seed);
  for (let made = 0; made < count; made++) {
    const highest = random.integer(1, 17);
    const lowest = Math.max(1, highest - random.pick([1, 3, 16]));
    const density = random.pick([0.2, 0.6, 0.9, 1]);
    const tile = () => 2 ** random.integer(lowest, highest);
    const cells = Array.from({ length: 15 }, () => (random.fraction() < density ? tile() : 0));
    yield rowsOf(random.shuffle([tile(), ...cells]), 4);
  }
}

/** What it scores to make these tiles from 2s alone, which a move raises by just its points. */
function worth(rows) {
  return rows.flat().reduce((sum, tile) => sum + (tile && tile * (Math.log2(tile) - 1)), 0);
}

test("slides, their points and their legality are those of the plain rules", () => {
  let spare;
  for (const rows of boards(1, 3000)) {
    const { initial } = real2048(rows);
    const legal = MOVES.filter((move) => String(slide(rows, move)) !== String(rows));
    expect(game.turn(initial)).toBe("max");
    expect(game.actions(initial)).toEqual(legal);
    for (const move of legal) {
      spare = game.apply(initial, move, spare);
      expect(tilesOf(spare)).toEqual(slide(rows, move));
      expect(game.step(initial, move, spare)).toBe(worth(slide(rows, move)) - worth(rows));
      expect(game.turn(spare)).toBe("chance");
    }
    expect(tilesOf(initial)).toEqual(rows);
  }
});

test("chance puts a 2 or a 4 in any empty cell, nine to one", () => {
  let spare;
  for (const rows of boards(2, 500)) {
    const position = positionOf(rows, 1);
    const empty = rows.flatMap((tiles, row) =>
      tiles.flatMap((tile, column) => (tile ? [] : { row, column })),
    );
    const actions = game.actions(position);
    expect(actions).toEqual(empty.flatMap((cell) => [2, 4].map((tile) => ({ ...cell, tile }))));
    for (const action of actions) {
      const { row, column, tile } = action;
      expect(game.probability(position, action) * empty.length).toBeCloseTo(tile === 2 ? 0.9 : 0.1, 12);
      spare = game.apply(position, action, spare);
      expect(spare).toEqual(positionOf(rows.with(row, rows[row].with(column, tile)), 0));
      expect(game.step(position, action, spare)).toBe(0);
    }
    expect(tilesOf(position)).toEqual(rows);
  }
});

test("keys are equal just when the tiles and the turn are", () => {
  const random = seededRandom(3);
  const [keys, contents] = [new Set(), new Set()];
  for (const rows of boards(3, 300)) {
    const cell = random.integer(0, 15);
    for (let level = 0; level <= 17; level++) {
      const tiles = rows.flat().with(cell, level && 2 ** level);
      for (const due of [0, 1, 2, 0]) {
        keys.add(JSON.stringify(game.key(positionOf(rowsOf(tiles, 4), due))));
        contents.add(`${due} ${tiles}`);
      }
    }
  }
  expect(keys.size).toBe(contents.size);
});

test.each([16384, 32768, 65536, 131072])("two tiles of %i merge", (tile) => {
  const match = new Match(real2048([[tile, 0, tile, 2], EMPTY, EMPTY, EMPTY]));
  match.play("right");
  expect(tilesOf(match.state)[0]).toEqual([0, 0, 2 * tile, 2]);
  expect(match.score).toBe(2 * tile);
});

test("the seed decides the two tiles of the opening", () => {
  const opening = (seed) => {
    const match = new Match(game, { seed });
    while (match.turn === "chance") match.roll();
    return tilesOf(match.state).flat();
  };
  const openings = [1, 2, 3, 4, 5].map(opening);
  for (const tiles of openings) expect(tiles.filter(Boolean)).toHaveLength(2);
  expect(new Set(openings.map(String)).size).toBeGreaterThan(1);
  expect(opening(1)).toEqual(openings[0]);
});

test("any board is estimated above a finished game, and the same however it is turned", () => {
  for (const rows of boards(4, 500)) {
    const estimateOf = (tiles) => game.estimate(positionOf(tiles, 1));
    const transposed = rows.map((_, column) => rows.map((row) => row[column]));
    expect(estimateOf(rows)).toBeGreaterThan(0);
    for (const turned of [transposed, rows.toReversed()])
      expect(estimateOf(turned) / estimateOf(rows)).toBeCloseTo(1, 6);
  }
});

test("a whole game, two slides ahead, scores its merges and far outdoes random play", () => {
  const [match, player] = [new Match(game, { seed: 100 }), new Player(game, { maxDepth: 3 })];
  let fours = 0;
  while (match.turn !== "over") {
    if (match.turn === "max") match.play(player.bestMove(match.state).action);
    else if (match.roll().tile === 4) fours++;
  }
  expect(match.score).toBe(worth(tilesOf(match.state)) - 4 * fours);
  expect(match.score).toBeGreaterThan(10_000);
});
