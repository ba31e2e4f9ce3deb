import assert from "node:assert/strict";
import {
  type BadLetter,
  type BadNumber,
  casesOf,
  checkInputSize,
  checkRows,
  decodeText,
  type Host,
  InputError,
  type InputFault,
  isInputError,
  type LetterFormat,
  MAX_INPUT_BYTES,
  nameAction,
  namePlan,
  type OptionValues,
  type Puzzle,
  printable,
  problemOf,
  readLetters,
  readNumbers,
  readSquare,
  resolveOptions,
  rowsOf,
  type Square,
  type SquareFormat,
  seededRandom,
  splitLetters,
  splitSquares,
  strategiesOf,
  type TableCache,
  type TreeNode,
  TreeRecorder,
  writeSquare,
} from "@grid/puzzle";
import { dfs, solve } from "@grid/search";
import plugin from "./plugin.js";
import { proven } from "./proven.js";

const tables = new Map<string, Uint8Array>();
const cache: TableCache = {
  load: (name) => tables.get(name),
  save: (name, bytes) => void tables.set(name, bytes),
};
const host: Host = { cache };
const loaded: { default: Puzzle } = await import(new URL("plugin.js", import.meta.url).href);
const puzzle = loaded.default;

assert.equal(proven(solve(plugin.parse("5", { tip: 1 }))).score, 2);
assert.deepEqual(plugin.draw?.(3), { caption: "to pay", rows: [[{ text: "3", colour: 1 }]] });
const cases = casesOf(puzzle, "9\nmany\n");
const values: OptionValues = { tip: 1 };
const problem = problemOf(puzzle, cases[0], values, host);
assert.deepEqual(cache.load("last-amount"), Uint8Array.of(9));
assert.throws(
  () => problemOf(puzzle, cases[1]),
  (error) => isInputError(error) && error.line === 2,
);
assert.deepEqual(resolveOptions(plugin.options), { tip: 0 });
assert.throws(() => resolveOptions(plugin.options, { tip: 10 }), InputError);
const names = strategiesOf(puzzle, { weight: 1, width: 10 }).map(({ name }) => name);
assert.ok(names.includes("exhaustive") && names.includes("ida-star"));
assert.equal(nameAction(puzzle, 4, 10), "4 of 10");
assert.deepEqual(namePlan(puzzle, problem, [4, 3, 3]), ["4 of 10", "3 of 6", "3 of 3"]);

const recorder = new TreeRecorder(10_000);
const { score, actions } = proven(
  solve(problem, { strategy: dfs(), onTrace: (event) => recorder.record(event) }),
);
const tree: TreeNode[] = recorder.tree(puzzle, problem, actions);
assert.deepEqual([score, recorder.isCutShort], [3, false]);
assert.deepEqual(
  tree.filter(({ isOnPlan }) => isOnPlan).map((node) => node.score),
  [0, 1, 2, 3],
);

const fault: InputFault = { expected: "a coin", found: "a button", line: 3 };
const error = new InputError(fault);
assert.deepEqual([error.name, error.line, error.reason.includes("a button")], ["InputError", 3, true]);
assert.deepEqual([new InputError("no coins", 4).line, isInputError(new Error("other"))], [4, false]);

const numbers = readNumbers("2\n-1.5\n");
assert.deepEqual(
  [numbers.integer("a"), numbers.done, numbers.number("b"), numbers.done],
  [2, false, -1.5, true],
);

const squares: SquareFormat = {
  minSize: 2,
  maxSize: 3,
  numbersPerCell: 1,
  sizeFirst: true,
  boardPerLine: false,
  check({ numbers }): BadNumber | undefined {
    const index = numbers.findIndex((number) => number > 9);
    return index < 0 ? undefined : { index, expected: "a digit" };
  },
};
const square: Square = { size: 2, numbers: [1, 2, 3, 4] };
const text = "2\n1 2\n3 4\n";
assert.equal(writeSquare(square, squares), text);
assert.deepEqual(readSquare(text, squares).numbers, square.numbers);
assert.deepEqual(checkRows(rowsOf(square.numbers, 2), squares).numbers, square.numbers);
assert.deepEqual(
  splitSquares(`${text}\n${text}`, squares).map(({ line }) => line),
  [1, 5],
);
assert.throws(() => readSquare("2\n1 2\n3 44\n", squares), { name: "InputError", line: 3 });

const letters: LetterFormat = {
  size: 3,
  commonLetters: "AB.",
  check: (board): BadLetter | undefined =>
    board.includes("Z") ? { index: board.indexOf("Z"), expected: "A or B", found: "Z" } : undefined,
};
assert.equal(readLetters("AB.\n.BA\n...\n", letters), "AB..BA...");
assert.equal(splitLetters("AB.\n.BA\n...\n\nAA.\nBB.\n...\n", letters).length, 2);
assert.throws(() => readLetters("AB.\n.ZA\n...\n", letters), InputError);

assert.equal(decodeText(Uint8Array.of(0xff, 0xfe, 0x34, 0, 0x32, 0)), "42");
assert.ok(!printable("\u001b[2J").includes("\u001b"));
checkInputSize(MAX_INPUT_BYTES);
assert.throws(() => checkInputSize(MAX_INPUT_BYTES + 1), InputError);

const [first, second] = [seededRandom(7), seededRandom(7)].map((random) => [
  random.fraction(),
  random.integer(1, 6),
  random.pick([1, 2, 3]),
  ...random.shuffle([1, 2, 3]),
]);
assert.deepEqual(first, second);

console.log("ok");
