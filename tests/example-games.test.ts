import { bestMove } from "@grid/play";
import { InputError } from "@grid/puzzle";
import { checkGame } from "@grid/testkit";
import { describe, expect, test } from "vitest";
import ticTacToe from "../docs/examples/tic-tac-toe.ts";
import twentyOne from "../docs/examples/twenty-one.ts";

describe.each([ticTacToe, twentyOne])("$name", (plugin) => {
  test.each(plugin.examples)("$name has the score that it states", ({ input, score }) => {
    expect(bestMove(plugin.parse(input))).toMatchObject({ proven: true, score: expect.closeTo(score, 12) });
  });

  test("is sound, and its opening is proven to have the value that plain minimax gives", () => {
    const { findings, coverage, bestScore } = checkGame(plugin.parse(""));
    expect(findings).toEqual([]);
    expect(coverage.exhaustive).toBe(true);
    expect(bestMove(plugin.parse(""))).toMatchObject({ proven: true, score: expect.closeTo(bestScore, 12) });
  });

  test("reads a saved file as a clean one", () => {
    const [{ input }] = plugin.examples;
    expect(plugin.parse(`\uFEFF\r\n${input.trim()}\r\n\r\n`).initial).toEqual(plugin.parse(input).initial);
  });
});

test.each([
  [ticTacToe, "5\n5", 'line 2: expected a free cell (1 2 3 4 6 7 8 9), found "5"'],
  [ticTacToe, "x", 'found "x"'],
  [ticTacToe, "1 4 2 5 3 6", "expected no move after the end"],
  [twentyOne, "22", "max's total"],
  [twentyOne, "1 2 3", "line 1"],
  [twentyOne, "twelve", "max's total"],
])("a bad position is refused: %$", (plugin, text, message) => {
  expect(() => plugin.parse(text)).toThrow(InputError);
  expect(() => plugin.parse(text)).toThrow(message);
});

test("positions are drawn", () => {
  const { rows } = ticTacToe.draw(ticTacToe.parse("5 1").initial);
  expect(rows.map((row) => row.map(({ text }) => text).join(""))).toEqual(["o23", "4x6", "789"]);
  expect(twentyOne.draw(twentyOne.parse("19 7").initial)).toBe("max has 19, and min has 7");
});
