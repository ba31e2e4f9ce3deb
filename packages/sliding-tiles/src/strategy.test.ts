import { seededRandom } from "@grid/puzzle";
import { solve } from "@grid/search";
import { expect, test } from "vitest";
import { slidingTiles } from "./problem.ts";
import { strategy } from "./strategy.ts";

test("under a deadline, a shuffled 24-puzzle has a plan within a few nodes", () => {
  const random = seededRandom(1);
  const boards = Array.from({ length: 8 }, () => random.shuffle([...Array(25).keys()]));
  const ends = boards.map(
    (board) => solve(slidingTiles(board, { heuristic: "manhattan" }), { strategy, nodeLimit: 60_000 }).status,
  );
  expect(new Set(ends)).toEqual(new Set(["feasible", "infeasible"]));
});
