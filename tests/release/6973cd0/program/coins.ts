import { defineProblem, type Problem } from "@grid/search";

/** The fewest coins of 1, 3 and 4 that pay an amount. The state is what is left to pay. */
export function coins(amount: number): Problem<number, number> {
  return defineProblem({
    objective: "minimize",
    initial: amount,
    maxDepth: amount,
    actions: (left) => [1, 3, 4].filter((coin) => coin <= left),
    apply: (left, coin) => left - coin,
    isGoal: (left) => left === 0,
    key: (left) => left,
    bound: (left) => Math.ceil(left / 4),
  });
}
