import { Dice } from "../toolkit.ts";

/**
 * A seeded graph of some thousands of nodes, so that a portfolio takes many turns, with its best score by
 * Bellman-Ford. The seed also picks the objective, the unit of a score and the optional methods.
 */
export function mediumGraph(seed) {
  const dice = new Dice(seed);
  const pick = (...choices) => choices[dice.below(choices.length)];
  const size = 1500 + dice.below(2500);
  const [isCyclic, costs, reach] = [
    pick(true, false),
    pick("unit", "positive", "signed"),
    20 + dice.below(200),
  ];
  // Heights cancel along a cycle, so none gains.
  const heights = Array.from({ length: size }, () => (costs === "signed" ? dice.below(25) : 0));
  const edges = heights.map((height, from) =>
    Array.from({ length: 2 + dice.below(3) }, () => {
      const by = isCyclic ? dice.below(2 * reach) - reach : 1 + dice.below(reach);
      const to = Math.min(size - 1, Math.abs(from + by));
      return { to, loss: costs === "unit" ? 1 : 1 + dice.below(30) + height - heights[to] };
    }),
  );
  const futures = heights.map((_, node) => (node === size - 1 ? 0 : Infinity));
  for (let hasChanged = true; hasChanged; ) {
    hasChanged = false;
    for (let node = size - 2; node >= 0; node--) {
      const least = Math.min(...edges[node].map(({ to, loss }) => loss + futures[to]));
      hasChanged ||= least < futures[node];
      futures[node] = least;
    }
  }

  const unit = costs === "unit" ? 1 : pick(1, 0.1) * pick(1, -1);
  const bounds = futures.map((future) =>
    future === Infinity ? 0 : future - dice.below(Math.abs(future) + 1),
  );
  const problem = {
    objective: unit > 0 ? "minimize" : "maximize",
    initial: 0,
    actions: (node) => [...edges[node].keys()],
    apply: (node, edge) => edges[node][edge].to,
    isGoal: (node) => node === size - 1,
    key: pick(Number, (node) => ({ node })),
    ...(costs !== "unit" && { step: (node, edge) => unit * edges[node][edge].loss }),
    ...(pick(true, true, false) && { bound: (node) => unit * bounds[node] }),
  };
  return { problem, unit, best: futures[0] };
}
