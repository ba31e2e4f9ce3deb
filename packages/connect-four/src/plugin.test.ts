import { bestMove } from "@grid/play";
import { InputError, seededRandom } from "@grid/puzzle";
import { expect, test } from "vitest";
import { plugin } from "./plugin.ts";

const parse = (text) => plugin.parse(text, {});

test.each(plugin.examples)("the example $name has its score", ({ input, score }) => {
  expect(bestMove(parse(input))).toMatchObject({ score, proven: true });
});

test("a saved file reads like a clean one", () => {
  const text = '\ufeffmoves,score\r\n# Set 1\r\n\r\n"4433",18\r\n 12\t−1 // note\r\n7 => +0\r\n44\r\n';
  expect(plugin.split(text)).toEqual([
    { text: "4433\n", line: 4, answer: 18 },
    { text: "12\n", line: 5, answer: -1 },
    { text: "7\n", line: 6, answer: 0 },
    { text: "44\n", line: 7 },
  ]);
});

test.each([
  ["44\n4444444", "line 2: move 7: expected a column with room, found column 4, which is full"],
  ["\n\n12121212", "line 3: move 8: expected no move, since the game is over, found column 2"],
  ["4480", 'line 1: move 3: expected a column from 1 to 7, found "8"'],
  ["044", 'line 1: move 1: expected a column from 1 to 7, found "0"'],
  ["44\naxe", 'line 2: move 1: expected a column from 1 to 7, found "a"'],
  ["4 4 5", "line 1: expected the columns with nothing between them"],
  ["44 53", 'a score from -18 to 18, found "44 53"'],
  ["44 1.5", 'found "44 1.5"'],
  ["words", "line 1: expected the columns played"],
])("%j is refused", (text, message) => {
  for (const read of [plugin.split, parse]) {
    expect(() => read(text)).toThrow(InputError);
    expect(() => read(text)).toThrow(message);
  }
});

test("parse takes one position, and no text is the empty board", () => {
  expect(() => parse("4\n5")).toThrow("line 2: expected one position");
  expect(plugin.split("\n")).toEqual([{ text: "", line: 1 }]);
  expect(parse("").initial.empty).toBe(42);
});

test("only the opening gets a note", () => {
  const notes = [];
  for (const text of ["", "4"]) plugin.parse(text, {}, { note: (said) => notes.push(said) });
  expect(notes).toEqual([expect.stringContaining("the opening, which takes very long")]);
});

test("a position whose last move won is a finished game", () => {
  expect(bestMove(parse("1212121"))).toMatchObject({ action: undefined, score: -18, proven: true });
  expect(bestMove(parse("12123232"))).toMatchObject({ action: undefined, score: -18, proven: true });
});

test("a stone looks the same whoever is max", () => {
  const game = parse("4");
  const picture = plugin.draw(game.apply(game.initial, 5));
  expect(picture).toEqual(plugin.draw(parse("45").initial));
  expect(picture.rows.slice(-2).map((row) => row.map(({ text }) => text || ".").join(""))).toEqual([
    "...XO..",
    "1234567",
  ]);
});

test("only a legal column is read as a move", () => {
  const { initial } = parse("444444");
  const read = ["3", " 7 ", "4", "8", "", "3.0"].map((name) => plugin.readAction(name, initial));
  expect(read).toEqual([3, 7, undefined, undefined, undefined, undefined]);
});

test("generated positions are unfinished, and shrink to legal ones with fewer empty cells", () => {
  const random = seededRandom(5);
  for (let round = 0; round < 30; round++) {
    const text = plugin.generate(random, {});
    const left = [...plugin.shrink(text)].map((simpler) => parse(simpler).initial.empty);
    expect(new Set(left)).toEqual(new Set([parse(text).initial.empty - 1]));
  }
});
