import assert from "node:assert/strict";
import {
  configured,
  defineGamePlugin,
  findSharedTable,
  type GamePlugin,
  type Grid,
  type GridFormat,
  type Host,
  isInputError,
  type LetterGridFormat,
  type Playable,
  type Position,
  type Preparing,
  type ProseFormat,
  pictureOf,
  problemOf,
  readDigitGrid,
  readGrid,
  readNumberGrid,
  readProse,
  sharedTable,
  type TableCache,
  type TableSharing,
  TreeRecorder,
  writeSquare,
} from "@grid/puzzle";
import { dfs, solve, solveOrThrow } from "@grid/search";
import { coins } from "./coins.js";
import { nim, type Pile } from "./nim.js";
import plugin, { QUARTERS } from "./plugin.js";
import { greedy } from "./strategies.js";

const refuses = (read: () => unknown) => assert.throws(read, (error) => isInputError(error));

// Readers
const maze: Grid<string> = readGrid("2 4\n#S.#\n#..E\n");
const start: Position = maze.find("S");
assert.deepEqual(
  [maze.height, maze.width, start, maze.at(1, 3), maze.at(2, 0)],
  [2, 4, [0, 1], "E", undefined],
);
assert.deepEqual(maze.findAll("#"), [
  [0, 0],
  [0, 3],
  [1, 0],
]);
refuses(() => maze.find("#"));
refuses(() => maze.find("?"));
refuses(() => readGrid("###\n##\n"));
const walls: LetterGridFormat = { letters: "#." };
assert.deepEqual(readGrid("# .\n. #\n", walls).rows, [
  ["#", "."],
  [".", "#"],
]);
refuses(() => readGrid("#x\n.#\n", walls));
assert.deepEqual(readDigitGrid("241\n321\n").rows, [
  [2, 4, 1],
  [3, 2, 1],
]);
assert.deepEqual(readNumberGrid("2 3\n10 -2 7\n4 0 15\n").rows, [
  [10, -2, 7],
  [4, 0, 15],
]);
const AMBIGUOUS = "2 2\n1 2\n3 4\n";
const formats: GridFormat[] = [{ header: true }, { header: false }];
assert.deepEqual(
  formats.map((format) => readNumberGrid(AMBIGUOUS, format).height),
  [2, 3],
);
refuses(() => readNumberGrid(AMBIGUOUS));

assert.deepEqual(readProse("x=-2, y=15..18\n\n2-4\nwords alone\n1.5"), [[-2, 15, 18], [2, 4], [], [1.5]]);
const signs: ProseFormat[] = [{ signed: true }, { signed: false, count: 1 }];
assert.deepEqual(
  signs.map((format) => readProse("Y-3", format)),
  [[[-3]], [[3]]],
);
refuses(() => readProse("Y-3"));
refuses(() => readProse("1 and 2", { count: 3 }));

// Plug-ins
const notes: string[] = [];
const listening: Host = { casesToCome: 1, note: (text) => notes.push(text) };
assert.equal(solveOrThrow(problemOf(plugin, { text: "9", line: 1 }, {}, listening)).score, 3);
assert.deepEqual([notes, plugin.noSolution], [["no tip", "1 to come"], "-1"]);
assert.equal(pictureOf(plugin, 4, "9\n", { tip: 1 }), "4 of 9 and 1");
assert.equal(solve(coins(10), { strategy: configured(greedy()) }).status, "optimal");
assert.equal(solve(coins(10), { strategy: configured(greedy(), { widest: 1 }) }).status, "feasible");
refuses(() => configured(greedy(), { widest: 0 }));
refuses(() => configured(greedy(), { narrowest: 1 }));

const game: GamePlugin<Pile, number, Record<never, never>> = defineGamePlugin({
  name: "nim",
  description: "Take the last match.",
  parse: (text): Playable<Pile, number> => nim(Number(text)),
  draw: ({ matches }) => "|".repeat(matches),
  strategies: [],
});
assert.equal(game.parse("5", {}).initial.matches, 5);

const recorder = new TreeRecorder(100);
solve(coins(3), { strategy: dfs(), onTrace: (event) => recorder.record(event) });
assert.equal(recorder.tree(plugin, coins(3), [3]).filter(({ isOnPlan }) => isOnPlan).length, 2);
assert.equal(
  writeSquare({ size: 2, numbers: [1, 2, 3, 4] }, { minSize: 1, maxSize: 2, sizeFirst: true }),
  "2\n1 2\n3 4\n",
);

// Shared tables
function prepared<Value>(steps: Preparing<Value>): Value {
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
  }
}
const saved = new Map<string, Uint8Array>();
const cache: TableCache = {
  load: (name) => saved.get(name),
  save: (name, bytes) => void saved.set(name, bytes),
  loadInto(name, bytes) {
    bytes.set(saved.get(name) ?? []);
    return saved.has(name);
  },
};
assert.equal(prepared(findSharedTable(QUARTERS, { cache })), undefined);
const table = prepared(sharedTable(QUARTERS, { cache }));
assert.deepEqual([table.length, ...table.subarray(0, 6)], [32, 0, 1, 1, 1, 1, 2]);
assert.deepEqual(prepared(findSharedTable(QUARTERS, { cache })), table);
assert.deepEqual(
  prepared(sharedTable({ ...QUARTERS, stages: () => assert.fail("built again") }, { cache })),
  table,
);

const sharing: TableSharing = {
  threads: 2,
  *build({ bytes }) {
    yield undefined;
    return new Uint8Array(bytes).fill(7);
  },
  find: (recipe, cache) => findSharedTable(recipe, { cache }),
};
assert.equal(prepared(sharedTable(QUARTERS, { sharing }))[0], 7);
assert.deepEqual(prepared(findSharedTable(QUARTERS, { sharing, cache })), table);

console.log("ok");
