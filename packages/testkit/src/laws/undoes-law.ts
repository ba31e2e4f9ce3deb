import { clearlyLess, sizeOf } from "../rounding.ts";
import { contrast, show } from "../snapshot.ts";
import type { StateGraph } from "../state-graph.ts";
import { actionsTo } from "../ways.ts";

/** An action that undoes another restores the state before, and the two gain nothing. */
export function checkUndoes<State, Action>(graph: StateGraph<State, Action>): void {
  const { nodes, probe, findings } = graph;
  for (const start of nodes) {
    for (const first of start.edges ?? []) {
      for (const second of first.to.edges ?? []) {
        if (start.depth + 2 >= findings.lengthFor("undoes")) continue;
        const way = (): Action[] => [...actionsTo(start), first.action, second.action];
        let undoes = false;
        graph.guard(way, () => {
          undoes = probe.truth("undoes", probe.problem.undoes?.(second.action, first.action));
        });
        if (!undoes) continue;
        const end = second.to;
        const isBack =
          end === start ||
          (end.key !== undefined && end.key === start.key) ||
          probe.areAlike(start.state, end.state, probe.maxDepth - start.depth - 2);
        const gain = first.cost + second.cost;
        if (isBack && !clearlyLess(gain, 0, sizeOf([first.cost, second.cost]))) continue;
        const values = isBack
          ? ([0, probe.score(gain)] as const)
          : contrast(show(start.state), show(end.state));
        const fault = isBack
          ? `together they score ${values[1]}`
          : `they lead from ${values[0]} to ${values[1]}`;
        findings.add({
          method: "undoes",
          message: `it says that the last action undoes the one before, but ${fault}`,
          actions: way(),
          values,
        });
      }
    }
  }
}
