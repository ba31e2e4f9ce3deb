import { InputError, seededRandom } from "@grid/puzzle";
import { expect, test } from "vitest";
import plugin, { real2048, tilesOf } from "./index.ts";

const BOARD = "2 4 8 16\n0 0 0 0\n0 0 0 0\n0 0 0 0\n";
const read = (text) => plugin.parse(text, {});

test.each(["", " \r\n", "\uFEFF", "0 0 0 0\n".repeat(4)])("%j is the opening", (text) => {
  expect(plugin.split(text).map((one) => read(one.text).initial)).toEqual([real2048().initial]);
});

test.each([`4\n${BOARD}`, `\uFEFF${BOARD.replaceAll("\n", "\r\n")}\r\n`, BOARD.replaceAll(" ", ",")])(
  "%j reads like the plain board",
  (text) => expect(read(text).initial).toEqual(read(BOARD).initial),
);

test.each(["3", "1", "-2", "262144"])("a tile of %s is refused by its line", (tile) => {
  const text = `2 4 8 16\n0 ${tile} 0 0\n0 0 0 0\n0 0 0 0\n`;
  expect(() => read(text)).toThrow(/^line 2: expected 0 or a power of two from 2 to 131072/);
});

test.each(["2 2 2\n4 4 4\n8 8 8\n", "2 4 8 16\n0 0 0 0\n", BOARD + BOARD, "left"])(
  "%j is refused",
  (text) => {
    expect(() => read(text)).toThrow(InputError);
  },
);

test("rows from a program are checked too", () => {
  expect(() => real2048([[2, 2, 0, 0]])).toThrow(InputError);
  expect(() => real2048(Array(4).fill([2, Number.NaN, 0, 0]))).toThrow("row 1");
});

test("every legal move is read back from its name, and no other is read", () => {
  const game = read(BOARD);
  expect(["D", "down", "left", "2@r2c1"].map((name) => plugin.readAction(name, game.initial))).toEqual([
    "down",
    "down",
    undefined,
    undefined,
  ]);
  const slid = game.apply(game.initial, "down");
  expect(plugin.nameAction({ row: 0, column: 2, tile: 4 }, slid)).toBe("4@r1c3");
  for (const action of game.actions(slid))
    expect(plugin.readAction(plugin.nameAction(action, slid), slid)).toBe(action);
  expect(plugin.readAction("2@r4c1", slid)).toBeUndefined();
});

test("examples and generated boards are read and drawn", () => {
  const random = seededRandom(1);
  const generated = Array.from({ length: 100 }, () => plugin.generate(random, {}));
  for (const text of [...plugin.examples.map(({ input }) => input), ...generated]) {
    const { initial } = read(text);
    const drawn = plugin.draw(initial).rows.map((row) => row.map((cell) => Number(cell.text)));
    expect(drawn).toEqual(tilesOf(initial));
    if (text !== "") expect(drawn.map((row) => `${row.join(" ")}\n`).join("")).toBe(text);
  }
});
