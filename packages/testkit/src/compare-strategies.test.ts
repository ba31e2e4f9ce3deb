import { bfs, MisfitError, solveAsync } from "@grid/search";
import { expect, test } from "vitest";
import { compareStrategies } from "./index.ts";

/** A plan is one move, which is also its score. */
const choice = (moves, objective = "minimize") => ({
  objective,
  initial: "start",
  actions: () => moves,
  apply: () => "end",
  step: (_, move) => move,
  isGoal: (state) => state === "end",
  key: (state) => state,
});

const claiming = (name, move, isProof, sign = 1) => ({
  name,
  *search(_, run) {
    if (move !== undefined) run.offer(sign * move, "end", [move]);
    yield;
    return isProof;
  },
});

async function compare(problem, strategies, onMisfit) {
  const comparisons = [];
  const solve = (strategy) => solveAsync(problem, { strategy });
  for await (const one of compareStrategies(problem, strategies, solve, onMisfit)) comparisons.push(one);
  return comparisons;
}

const namesOf = (results) => results?.map(({ name }) => name).join();

test.each([
  ["two proofs that differ", "minimize", 3, 4, true, "a,b"],
  ["a plan that beats a proof", "minimize", 4, 3, false, "a,b"],
  ["a plan that beats a proven maximum", "maximize", 3, 4, false, "a,b"],
  ["a plan where none was proven", "minimize", undefined, 4, false, "a,b"],
  ["not a worse plan", "minimize", 3, 4, false, undefined],
  ["not a search that found nothing", "maximize", 3, undefined, false, undefined],
  ["not rounding", "minimize", 0.1 + 0.2, 0.3, true, undefined],
])("a conflict is %s", async (_, objective, proven, other, isProof, names) => {
  const sign = objective === "minimize" ? 1 : -1;
  const strategies = [claiming("a", proven, true, sign), claiming("b", other, isProof, sign)];
  const [, { conflict }] = await compare(choice([3, 4, 0.3, 0.1 + 0.2], objective), strategies);
  expect(namesOf(conflict)).toBe(names);
});

test("strategies that do not fit are left out, however late that shows", async () => {
  const refusing = {
    name: "refusing",
    search() {
      throw new MisfitError("not this one");
    },
  };
  const strategies = [bfs(), claiming("dijkstra", 3, true), refusing, claiming("a", -1, true)];
  const misfits = [];
  const comparisons = await compare(choice([3, -1]), strategies, ({ message }) => misfits.push(message));
  expect(comparisons.map(({ results, waiting, conflict }) => [namesOf(results), waiting, conflict])).toEqual([
    ["dijkstra", 2, undefined],
    ["dijkstra", 1, undefined],
    ["a", 0, undefined],
  ]);
  expect(misfits).toEqual(["not this one"]);
});
