import { defineProblem, definePuzzle, readProse } from "@grid/puzzle";
import { dfs, type Strategy } from "@grid/search";
import { bySubtrees } from "@grid/search/split";
import { spaceWith, subSearch } from "@grid/search/toolkit";

const COINS: readonly number[] = [3, 4, 10];

/** Tries only the first few actions of each state. */
function narrow(widest: number): Strategy {
  return {
    name: "narrow",
    *search(space, run) {
      const part = spaceWith(space, { actions: (state) => space.actions(state).slice(0, widest) });
      const { finished } = yield* subSearch(dfs(), part, run);
      return finished && widest >= COINS.length;
    },
    optionSpecs: {
      widest: { description: "how many actions to try", default: widest, min: 1, integer: true },
    },
    withOptions: (values) => narrow(Number(values.widest)),
    divide: (space) => bySubtrees(narrow(widest), space),
  };
}

export default definePuzzle({
  name: "coins",
  description: "The fewest coins of 3, 4 and 10 that pay an amount.",
  noSolution: "-1",
  parse: (text) =>
    defineProblem({
      objective: "minimize",
      initial: readProse(text, { count: 1 })[0][0],
      actions: (left) => COINS.filter((coin) => coin <= left),
      apply: (left, coin) => left - coin,
      isGoal: (left) => left === 0,
      key: (left) => ({ left }),
      bound: (left) => Math.ceil(left / 10),
    }),
  draw: (left, { text }) => `${left} of ${text.trim()}`,
  strategies: [narrow(1)],
});
