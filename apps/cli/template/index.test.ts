import { solveOrThrow } from "@grid/search";
import { assertSound, checkProblem } from "@grid/testkit";
import { expect, test } from "vitest";
import puzzle from "./index.js";

test("ten takes three moves", () => {
  expect(solveOrThrow(puzzle.parse("10", {})).score).toBe(3);
});

test("the key and the bound keep their promises", () => {
  assertSound(checkProblem(puzzle.parse("500", {})));
});
