import { expect, test } from "vitest";
import { readDigitGrid, readGrid, readNumberGrid, readProse } from "../index.ts";

const spelt = ({ rows }) => rows.map((row) => row.join("")).join("/");

test.each(["", "2 3\n", "3 2\n", "2\n", "\ufeff2 3\r\n\r\n"])("a grid under the header %j", (header) => {
  expect(spelt(readGrid(`${header}#.# \r\nS..\n\n`))).toBe("#.#/S..");
  expect(spelt(readGrid(`${header}# #\n SE\n`))).toBe("# #/ SE");
  expect(spelt(readGrid(`${header}# . #\nS . .`, { letters: "#.S" }))).toBe("#.#/S..");
  expect(spelt(readDigitGrid(`${header}012\n345\n`))).toBe("012/345");
  expect(readNumberGrid(`${header}10 -2 3\n4, 5.5, 6`).rows.flat()).toEqual([10, -2, 3, 4, 5.5, 6]);
});

test("a row of spaces is a row", () =>
  expect(spelt(readGrid("   \n# #\n## \n   \n"))).toBe("   /# #/## /   "));

test.each(["", "3 5\n", "3\n"])("ragged rows are padded under the header %j", (header) => {
  const level = `${header}  ###\r\n# @#\r\n###\r\n`;
  for (const letters of [undefined, "#@", "#@ "])
    expect(spelt(readGrid(level, { pad: " ", letters }))).toBe("  ###/# @# /###  ");
  expect(spelt(readGrid(`${header}#\n#...#\n##`, { pad: "~" }))).toBe("#~~~~/#...#/##~~~");
});

test("padding keeps an indent, and hides no fault", () => {
  expect(spelt(readGrid(" # #\n #", { pad: " " }))).toBe(" # #/ #  ");
  expect(() => readGrid("###\n#\n\n##", { pad: " " })).toThrow("line 3: expected a row of the grid");
  expect(() => readGrid("3\n###\n#", { pad: " " })).toThrow('line 1: expected a grid of the size "3"');
  expect(() => readGrid("Level 1\n#", { pad: " ", letters: "#" })).toThrow("line 1: expected one of");
  expect(() => readGrid("#\n".repeat(9000) + "#".repeat(9000), { pad: " " })).toThrow("line 9001");
  for (const pad of ["", "ab", true]) expect(() => readGrid("#", { pad })).toThrow("pad to be one letter");
});

test("cells are found by place and by value", () => {
  const grid = readGrid("2 3\n#.#\nS..");
  expect([grid.height, grid.width, grid.at(1, 0), grid.at(-1, 0)]).toEqual([2, 3, "S", undefined]);
  expect(grid.find("S")).toEqual([1, 0]);
  expect(() => grid.find("#")).toThrow('line 2: expected one "#" in the grid, found 2');
  expect(() => grid.find("E")).toThrow("found none");
});

test("header settles a first line with two meanings", () => {
  expect(readNumberGrid("2 2\n1 2\n3 4", { header: true }).height).toBe(2);
  expect(readNumberGrid("2 2\n1 2\n3 4", { header: false }).height).toBe(3);
});

test.each([
  ["Blueprint 1: Each ore robot costs 4 ore.", {}, [1, 4]],
  ["x=-2, y=15..18", {}, [-2, 15, 18]],
  ["2-4,6-8 and -5--3, −1.5 or .5", {}, [2, 4, 6, 8, -5, -3, -1.5, 0.5]],
  ["X+9, Y-3", { signed: true }, [9, -3]],
  ["room-12", { signed: false }, [12]],
  ["on 887,959 through 2x3", { count: 4 }, [887, 959, 2, 3]],
])("the numbers of %j", (text, format, numbers) =>
  expect(readProse(`${text}\n\n`, format)).toEqual([numbers]),
);

test.each([
  [readGrid, "###\n##\n###", "line 2: expected 3 cells"],
  [readGrid, "###\n\n###", "line 2"],
  [readGrid, "3 3\n###\n###", "found 2 rows of 3 cells"],
  [readGrid, "# . #\n. . .", "cells or spacing"],
  [readGrid, "\n", "found nothing"],
  [readDigitGrid, "123\n45\n678", "line 2"],
  [readDigitGrid, "123\n4x6", "line 2"],
  [readNumberGrid, "2 2\n1 2\n3 4", "the size or the first row"],
  [readNumberGrid, "3 2\n1 2\n3 4", "the size or the first row"],
  [readNumberGrid, "1,5 2,5\n1,5 2,5", "line 1"],
  [readNumberGrid, "1,,3\n4,5,6", "an empty cell"],
  [readProse, "a\n9007199254740993", "line 2"],
  [readProse, "costs 1,500 ore", "one number or more"],
  [readProse, "Y-3", "a hyphen or a minus"],
  [readProse, "\x1b[32m4", "plain text"],
  [readProse, "1e5", "plain digits"],
  [readProse, "v1.2.3", "expected a number"],
  [(text) => readProse(text, { count: 2 }), "1 2\n3", "line 2: expected 2 numbers"],
])("refusal %#", (read, text, message) => expect(() => read(text)).toThrow(message));
