// The module of the jobs that are timed on threads.
import type { Problem } from "@grid/search";
import { FAMILIES } from "../deadline/models.ts";

export type Input =
  { readonly stack: readonly number[] } | { readonly family: string; readonly seed: number };

/** The gap bound leaves out this many places at the top, so that the search is long. */
const UNSEEN = 3;

function pancakes(initial: readonly number[]): Problem<readonly number[], number> {
  const flips = initial.slice(1).map((_, at) => at + 2);
  return {
    objective: "minimize",
    initial,
    actions: () => flips,
    apply: (stack, count) => stack.map((cake, at) => (at < count ? stack[count - 1 - at] : cake)),
    isGoal: (stack) => stack.every((cake, at) => cake === at),
    bound(stack) {
      let gaps = 0;
      for (let at = UNSEEN; at < stack.length; at++)
        if (Math.abs(stack[at] - (stack[at + 1] ?? stack.length)) > 1) gaps++;
      return gaps;
    },
    undoes: (count, previous) => count === previous,
  };
}

export default function problemOf(input: Input): Problem<unknown, number> {
  return "stack" in input ? pancakes(input.stack) : FAMILIES[input.family].make(input.seed).problem;
}
