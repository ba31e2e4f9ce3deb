import assert from "node:assert/strict";
import plugin2048, {
  type Board,
  type Game2048Options,
  game2048,
  type Move,
  slide,
  tilesOf as tilesOf2048,
} from "@grid/game-2048";
import rushHourPlugin, { rushHour, type Traffic } from "@grid/rush-hour";
import { idaStar, solve } from "@grid/search";
import tilesPlugin, {
  type Goal,
  type Heuristic,
  type Position,
  type SlidingTilesFlags,
  type SlidingTilesOptions,
  slidingTiles,
  tilesOf,
} from "@grid/sliding-tiles";
import sharkPlugin, {
  cellsOf,
  type Sea,
  type Swimmer,
  type TeenSharkFlags,
  teenShark,
} from "@grid/teen-shark";
import { proven } from "./proven.js";

assert.deepEqual(
  [plugin2048, rushHourPlugin, tilesPlugin, sharkPlugin].map(({ name }) => name),
  ["2048", "rush-hour", "sliding-tiles", "teen-shark"],
);

const rows = [
  [2, 2],
  [4, 0],
];
const twoMoves: Game2048Options = { moves: 2 };
const merged = proven(solve(game2048(rows, twoMoves)));
const board: Board = merged.state;
const moves: Move[] = merged.actions;
assert.equal(merged.score, 8);
assert.deepEqual(
  moves.reduce((tiles, move) => slide(tiles, move), rows),
  tilesOf2048(board),
);
assert.equal(proven(solve(plugin2048.parse("2\n2 2\n4 0\n", { moves: 1 }))).score, 4);

const jam = ["....B.", "....B.", "AA..B.", "......", "......", "......"];
const traffic: Traffic = rushHour(jam).initial;
assert.deepEqual([traffic.board(), typeof traffic.code], [jam.join(""), "number"]);
assert.equal(proven(solve(rushHour(jam.join("")))).score, 2);
assert.equal(proven(solve(rushHourPlugin.parse(jam.join("\n"), {}))).score, 2);
assert.equal(proven(solve(rushHourPlugin.parse(jam.join("\n"), {}, {}))).score, 2);

const toy = [1, 2, 3, 4, 5, 6, 7, 0, 8];
const goal: Goal = "blank-last";
const heuristics: Heuristic[] = ["auto", "manhattan", "patterns", "large-patterns"];
for (const heuristic of heuristics) {
  const options: SlidingTilesOptions = { goal, heuristic, cache: { load: () => undefined, save() {} } };
  const sorted = proven(solve(slidingTiles(toy, options), { strategy: idaStar() }));
  const position: Position = sorted.state;
  assert.deepEqual([sorted.score, position.size, tilesOf(position)], [1, 3, [1, 2, 3, 4, 5, 6, 7, 8, 0]]);
}
assert.equal(proven(solve(slidingTiles([toy.slice(0, 3), toy.slice(3, 6), toy.slice(6)]))).score, 21);
const flags: SlidingTilesFlags = { goal, heuristic: "auto", size: 3 };
assert.equal(proven(solve(tilesPlugin.parse("1 2 3\n4 5 6\n7 0 8\n", flags))).score, 1);

const fish = ["7 6 2 3 15 6 9 8", "3 1 1 8 14 7 10 1", "6 1 13 6 4 3 11 4", "16 1 8 7 5 2 12 2"];
const hunt = teenShark(fish.map((row) => row.split(" ").map(Number)));
const sea: Sea = hunt.initial;
const shark: Swimmer | undefined = cellsOf(sea, "fed")[0];
assert.deepEqual([shark?.fish, shark?.direction, cellsOf(sea).length], [0, 6, 16]);
assert.equal(proven(solve(hunt)).score, 33);
const sharkFlags: TeenSharkFlags = { size: 4 };
assert.equal(proven(solve(sharkPlugin.parse(fish.join("\n"), sharkFlags))).score, 33);

console.log("ok");
