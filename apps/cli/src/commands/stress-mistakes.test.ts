// Catching and shrinking a mistake takes hundreds of runs, so here the solutions run as functions.
import game2048 from "@grid/game-2048";
import { problemOf } from "@grid/puzzle";
import { solve } from "@grid/search";
import teenShark from "@grid/teen-shark";
import { expect, test, vi } from "vitest";
import { solve2048 } from "../../../../tests/solutions/game-2048.js";
import { solveShark } from "../../../../tests/solutions/teen-shark.js";
import { runProgram } from "../judging/run-program.ts";
import { note, print, printJson } from "../terminal/output.ts";
import { runStress } from "./stress.ts";

vi.mock("../judging/run-program.ts");
vi.mock("../terminal/output.ts");
vi.mock("../terminal/interrupt.ts", () => ({ catchInterrupt: () => new AbortController().signal }));

const CONTESTS = { 2048: [game2048, solve2048], "teen-shark": [teenShark, solveShark] };

function stress(puzzleName, flags, mistake) {
  const [puzzle, solution] = CONTESTS[puzzleName];
  vi.clearAllMocks();
  runProgram.mockImplementation(async (_, input) => ({
    output: `${solution(input, mistake)}\n`,
    errors: "",
  }));
  return runStress({
    puzzle,
    puzzleName,
    options: {},
    operands: [],
    program: ["solution"],
    flags: { seed: 1, ...flags },
  });
}

test.each([
  ...["merges-twice", "wrong-end", "shallow-copy", "greedy", "stops-at-1024", "one-move-short"].map(
    (mistake) => ["2048", mistake],
  ),
  ...["stops-at-empty", "lands-on-empty", "forgets-turn", "directions-not-restored", "first-fish-stays"].map(
    (mistake) => ["teen-shark", mistake],
  ),
])("%s: %s is caught and shrunk", async (name, mistake) => {
  expect(await stress(name, { cases: 300, json: true }, mistake)).toBe(1);
  const [[{ input, expected, got }]] = printJson.mock.calls;
  const [puzzle, solution] = CONTESTS[name];
  expect(note.mock.calls).toEqual([["seed 1"]]);
  expect([solve(problemOf(puzzle, { text: input, line: 1 })).score, solution(input)]).toEqual([
    expected,
    expected,
  ]);
  expect(got).not.toBe(String(expected));
  expect(input.trim().split("\n").length).toBeLessThanOrEqual(6);
});

test.each(Object.keys(CONTESTS))("a right solution of %s passes", async (name) => {
  expect(await stress(name, { cases: 40 })).toBe(0);
  expect(print.mock.calls).toEqual([["40 of 40 cases agree."]]);
});
