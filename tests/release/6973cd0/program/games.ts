// The built-in games, and what is new in the built-in puzzles.
import assert from "node:assert/strict";
import connectFourPlugin, { type Board, connectFour, stoneAt } from "@grid/connect-four";
import real2048Plugin, {
  type Move,
  type NewTile,
  type Position,
  real2048,
  tilesOf,
} from "@grid/game-2048/play";
import { bestMove, type Game, Match } from "@grid/play";
import { isInputError, type TableSharing } from "@grid/puzzle";
import rushHourPlugin, { type RushHourFlags, type RushHourOptions, rushHour } from "@grid/rush-hour";
import { solveOrThrow } from "@grid/search";
import { type SlidingTilesOptions, slidingTiles } from "@grid/sliding-tiles";

const trap: Game<Board, number> = connectFour([4, 4, 3, 3]);
const win = bestMove(trap);
assert.ok(win.proven && win.score === 18 && [2, 5].includes(win.action ?? 0));
assert.equal(bestMove(connectFour([4, 4, 3, 3, 5])).score, -18);
assert.deepEqual(
  [1, 2, 3].map((row) => stoneAt(trap.initial, 4, row)),
  [1, 2, 0],
);
assert.throws(() => stoneAt(trap.initial, 8, 1), RangeError);
assert.deepEqual(new Match(connectFour()).actions.toSorted(), [1, 2, 3, 4, 5, 6, 7]);
assert.throws(
  () => connectFour([1, 1, 1, 1, 1, 1, 1]),
  (error) => isInputError(error),
);
assert.equal(connectFourPlugin.name, "connect-four");
assert.equal(stoneAt(connectFourPlugin.parse("45", {}).initial, 5, 1), 2);

const ROWS = [
  [2, 4, 8, 16],
  [4, 8, 16, 32],
  [8, 16, 32, 64],
  [16, 32, 64, 64],
];
const game: Game<Position, Move | NewTile> = real2048(ROWS);
const crowded = new Match(game);
assert.deepEqual(crowded.actions.toSorted(), ["down", "left", "right", "up"]);
crowded.play("left");
assert.deepEqual([crowded.score, crowded.turn, crowded.actions.length], [128, "chance", 2]);
const four = crowded.actions.find(
  (action): action is NewTile => typeof action === "object" && action.tile === 4,
);
assert.ok(four && Number.isInteger(four.row) && Number.isInteger(four.column));
assert.equal(game.probability?.(crowded.state, four).toFixed(6), "0.100000");
assert.equal(real2048Plugin.nameAction?.(four, crowded.state), "4@r4c4");
crowded.play(four);
assert.deepEqual(tilesOf(crowded.state), [...ROWS.slice(0, 3), [16, 32, 128, 4]]);
assert.equal(typeof bestMove(game, { maxDepth: 3 }).action, "string");
const fresh = new Match(real2048(), { seed: 1 });
while (fresh.turn === "chance") fresh.roll();
assert.equal(tilesOf(fresh.state).flat().filter(Boolean).length, 2);
assert.equal(real2048Plugin.name, "real-2048");
assert.deepEqual(
  tilesOf(real2048Plugin.parse(ROWS.map((row) => row.join(" ")).join("\n"), {}).initial),
  ROWS,
);

const LOT = ["....A.", "....A.", "XX..A.", "......", "......", "......"];
const notes: string[] = [];
const guessed: RushHourOptions = { note: (text) => notes.push(text) };
assert.deepEqual([solveOrThrow(rushHour(LOT, guessed)).score, notes.length], [2, 1]);
assert.equal(rushHour(LOT, { red: "X" }).initial.red, "X");
const flags: RushHourFlags = { red: "Q" };
assert.equal(solveOrThrow(rushHourPlugin.parse(LOT.join("\n").replaceAll("X", "Q"), flags)).score, 2);
assert.equal([LOT].map(rushHour).length, 1);

const tiles: SlidingTilesOptions = {
  goal: "blank-last",
  casesToCome: 3,
  sharing: undefined as TableSharing | undefined,
};
assert.equal(
  solveOrThrow(
    slidingTiles(
      [
        [1, 2, 3],
        [4, 5, 6],
        [0, 7, 8],
      ],
      tiles,
    ),
  ).score,
  2,
);

console.log("ok");
