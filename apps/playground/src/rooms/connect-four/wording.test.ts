import { connectFour } from "@grid/connect-four";
import { bestMove } from "@grid/play";
import { expect, test } from "vitest";
import { Game } from "./game.ts";
import { bestColumns, labelOf, statusOfEnd, statusOfTurn, statusOfValues } from "./wording.ts";

const columnsOf = (text) => [...text].map(Number);

function bestValue(text) {
  const { action, score, proven } = bestMove(connectFour(columnsOf(text)));
  return { column: action, score, proven };
}

test.each([
  ["4433", "a proven win in 2 moves", "Proven: it wins within 1 move."],
  ["14433", "a proven win in 2 moves", "Proven: it wins within 1 move."],
  ["44335", "a proven loss in 1 move", "Proven: you can win in 1 move."],
])("the best column after %s is %s", (text, spoken, outlook) => {
  expect(labelOf(bestValue(text), text.length).spoken).toBe(spoken);
  expect(statusOfTurn(text.length + 1, bestValue(text)).meaning).toContain(outlook);
});

test("a score without a proof is an estimate, however large", () => {
  const labels = [5, 0, -5].map((score) => labelOf({ column: 1, score, proven: false }, 10));
  expect(labels.map(({ lines }) => lines.join(" "))).toEqual(["looks good", "looks even", "looks poor"]);
  expect(labelOf({ column: 1, score: 0, proven: true }, 10).spoken).toBe("a proven draw");
});

test("the best of poor columns is named, as an estimate", () => {
  const values = [-0.5, -0.2, -0.4].map((score, index) => ({ column: index + 1, score, proven: false }));
  expect([bestColumns(values), bestColumns([])]).toEqual([[2], []]);
  expect(statusOfValues(values).meaning).toContain("Column 2 looks best.");
});

test("the status counts the proofs", () => {
  const values = [true, false, true].map((proven) => ({ column: 1, score: 0, proven }));
  expect(statusOfValues(values).meaning).toContain("Proven: 2 of 3 values");
});

test.each([
  ["you", "1212121", "You win"],
  ["grid", "1212121", "Grid wins"],
  ["you", "12121232", "Grid wins"],
  ["grid", "12121232", "You win"],
])("begun by %s, %s ends with: %s", (first, text, headline) => {
  const game = new Game(first, columnsOf(text));
  expect([game.turn, statusOfEnd(game.score).headline]).toEqual(["over", headline]);
});
