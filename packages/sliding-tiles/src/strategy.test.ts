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

test("with no limit, a shuffled 24-puzzle that is interrupted early has a fair plan", () => {
  const board = [8, 2, 1, 17, 20, 4, 5, 9, 6, 22, 0, 10, 16, 14, 15, 21, 12, 7, 13, 18, 19, 23, 3, 11, 24];
  const problem = slidingTiles(board, { heuristic: "manhattan", goal: "blank-last" });
  const stopper = new AbortController();
  let expanded = 0;
  const actions = (position) => {
    if (++expanded === 200_000) stopper.abort();
    return problem.actions(position);
  };
  const { score } = solve({ ...problem, actions }, { strategy, signal: stopper.signal });
  expect(score).toBeLessThan(200);
});
