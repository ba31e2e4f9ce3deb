import { BitSet } from "./index.ts";

/** A round trip over seeded points of a square. `uses` says which optional methods it has. */
export function tour(towns, { seed = 1, uses = ["key", "bound"], objective = "minimize" } = {}) {
  let state = 7919 * seed;
  const next = () => {
    state = (state * 48271) % 2147483647;
    return state % 1000;
  };
  const points = Array.from({ length: towns }, () => [next(), next()]);
  const far = points.map(([x, y]) => points.map(([toX, toY]) => Math.round(Math.hypot(toX - x, toY - y))));
  const nearest = far.map((row, town) => Math.min(...row.toSpliced(town, 1)));
  const sign = objective === "minimize" ? 1 : -1;
  const optional = {
    key: (trip) => trip,
    bound: ({ left }) => sign * left.toArray().reduce((sum, town) => sum + nearest[town], nearest[0]),
  };
  return {
    objective,
    initial: { at: 0, left: BitSet.of([...points.keys()].slice(1)) },
    actions: ({ left }) => left.toArray(),
    apply: ({ left }, to) => ({ at: to, left: left.without(to) }),
    step: ({ at }, to) => sign * far[at][to],
    value: ({ at }) => sign * far[at][0],
    isGoal: ({ left }) => left.size === 0,
    ...Object.fromEntries(uses.map((name) => [name, optional[name]])),
  };
}
