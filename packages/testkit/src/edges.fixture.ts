/** The cheapest way from S to G, over edges `[from, to, cost]`. */
export function graphOf(edges, rest = {}) {
  return {
    objective: "minimize",
    initial: "S",
    actions: (node) => edges.filter(([from]) => from === node),
    apply: (_, [, to]) => to,
    step: (_, [, , cost]) => cost,
    isGoal: (node) => node === "G",
    key: (node) => node,
    ...rest,
  };
}
