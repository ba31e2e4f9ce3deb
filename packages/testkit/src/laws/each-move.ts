import type { Edge, StateGraph } from "../state-graph.ts";
import { actionsTo } from "../ways.ts";

/** Checks the moves that were explored, the nearest first, until one is a breach of `method`. */
export function checkEachMove<State, Action>(
  graph: StateGraph<State, Action>,
  method: string,
  check: (from: State, edge: Edge<State, Action>) => void,
): void {
  for (const node of graph.nodes.toSorted((a, b) => a.depth - b.depth)) {
    if (node.depth >= graph.findings.lengthFor(method)) return;
    for (const edge of node.edges ?? [])
      graph.guard(
        () => [...actionsTo(node), edge.action],
        () => check(node.state, edge),
      );
  }
}
