import { Dice } from "../toolkit.ts";

/** Tokens on a ring, of which some pairs of places may be swapped, at costs that may be 0. Every move undoes itself. */
export function randomSwaps(seed) {
  const dice = new Dice(seed);
  const size = 3 + dice.below(3);
  const goal = Array.from({ length: size }, (_, at) => at);
  const swaps = Array.from({ length: 2 + dice.below(4) }, () => ({
    a: dice.below(size),
    b: dice.below(size),
    cost: dice.below(4),
  }));
  const swapped = (tokens, { a, b }) => tokens.with(a, tokens[b]).with(b, tokens[a]);
  const goals = seed % 3 === 0 ? [goal, goal.toReversed()] : [goal];
  return {
    objective: "minimize",
    initial: goal.reduce((tokens, a) => swapped(tokens, { a, b: dice.below(size) }), goal),
    actions: () => swaps,
    apply: swapped,
    isGoal: (tokens) => goals.some((one) => one.join() === tokens.join()),
    key: (tokens) => tokens,
    reversible: { goals },
    ...(seed % 2 === 0 && { step: (_, { cost }) => cost }),
    ...(seed % 6 === 0 && { value: ([first]) => first - 1 }),
  };
}

export const seeds = (count) => Array.from({ length: count }, (_, seed) => seed);
