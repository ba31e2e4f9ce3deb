// Compiled against the packed packages. Each expected error is a mistake that the types must catch.
import { definePuzzle } from "@grid/puzzle";
import { boundPruner, defineProblem, dfs, type Pruner, solve } from "@grid/search";

const problem = defineProblem({
  objective: "maximize",
  initial: { total: 0 },
  actions: () => ["a", "b"] as const,
  apply: ({ total }, letter) => ({ total: total + letter.length }),
});
const mine: Pruner<{ total: number }> = {
  name: "mine",
  start: () => ({ floor: ({ state }) => -state.total }),
};
const result = solve(problem, { strategy: dfs({ prune: [mine, boundPruner()] }) });

// @ts-expect-error: a result may have no plan
result.score;
if (result.status === "optimal") {
  result.state.total satisfies number;
  result.actions satisfies ("a" | "b")[];
}

// @ts-expect-error: a misspelt member
defineProblem({ ...problem, isgoal: () => true });

definePuzzle({
  name: "typed",
  description: "",
  options: { depth: { description: "", default: 3 } },
  parse: (_, { depth }) => defineProblem({ ...problem, maxDepth: depth satisfies number }),
  draw: (state) => state.total.toFixed(),
});
