import { seededRandom } from "@grid/puzzle";
import { branchAndBound, dfs, memoizedDfs, solve } from "@grid/search";
import { assertSound, checkProblem } from "@grid/testkit";
import { expect, test } from "vitest";
import { solveShark } from "../../../tests/solutions/teen-shark.js";
import plugin, { teenShark } from "./index.ts";

test("every strategy agrees with a plain solution, and the problem is sound", () => {
  const random = seededRandom(9);
  for (let round = 0; round < 120; round++) {
    const text = plugin.generate(random, { size: 2 + (round % 4) });
    const problem = plugin.parse(text, {});
    for (const strategy of [dfs(), memoizedDfs(), branchAndBound()])
      expect(solve(problem, { strategy }).score).toBe(solveShark(text));
    assertSound(checkProblem(problem));
  }
});

test("it is a library too, and checks its rows", () => {
  expect(
    solve(
      teenShark([
        [
          [4, 7],
          [1, 1],
        ],
        [
          [2, 1],
          [3, 1],
        ],
      ]),
    ).score,
  ).toBe(solveShark("4 7 1 1 2 1 3 1"));
  expect(() =>
    teenShark([
      [1, 1, 1, 1],
      [2, 1, 3, 1],
    ]),
  ).toThrow("not on the grid already in row 1");
  expect(() => plugin.parse("1 1 2 1\n3 9 4 1", {})).toThrow(
    "line 2: expected a direction from 1 to 8, found 9",
  );
});

test.each(plugin.examples)("$name has the score that it states", ({ input, score }) => {
  expect(solve(plugin.parse(input, {})).score).toBe(score);
  expect(solveShark(input)).toBe(score);
});
