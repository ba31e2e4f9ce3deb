import { expect, test } from "vitest";
import { branchAndBound, memoizedDfs, solve } from "../index.ts";
import { Dice } from "../toolkit.ts";

/** The richest way across a grid, going right or down, with a bound that takes every cell for the richest. */
function harvest(seed, size) {
  const dice = new Dice(seed);
  const cells = Array.from({ length: size * size }, () => dice.below(6));
  return {
    objective: "maximize",
    initial: 0,
    actions: (at) => [1, size].filter((by) => (by === 1 ? at % size < size - 1 : at + size < cells.length)),
    apply: (at, by) => at + by,
    step: (_at, _by, to) => cells[to],
    key: (at) => at,
    bound: (at) => 5 * (2 * size - 2 - (at % size) - Math.floor(at / size)),
  };
}

test.each([1, 2, 3, 4, 5, 6])(
  "a weak bound costs a dynamic programme little, and changes no plan (seed %d)",
  (seed) => {
    const problem = harvest(seed, 70);
    const [plain, bounded] = [memoizedDfs(), branchAndBound()].map((strategy) =>
      solve(problem, { strategy }),
    );
    for (const limits of [{}, { nodeLimit: 1e9 }]) {
      const result = solve(problem, limits);
      expect(result).toMatchObject({ status: "optimal", strategy: "memoized-dfs", actions: bounded.actions });
      expect(result.stats.expanded).toBeLessThan(5 * plain.stats.expanded);
    }
    expect(bounded.stats.expanded).toBeGreaterThan(7 * plain.stats.expanded);
  },
);
