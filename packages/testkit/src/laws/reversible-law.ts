import { Breach } from "../caller.ts";
import { clearlyLess } from "../rounding.ts";
import { show } from "../snapshot.ts";
import type { StateGraph } from "../state-graph.ts";
import { actionsTo } from "../ways.ts";
import { meetingNameOf } from "./backward-law.ts";
import { checkEachMove } from "./each-move.ts";

function breach(message: string, expected: string, found: string): Breach {
  return new Breach("reversible", message, [expected, found]);
}

function checkGoals<State, Action>(graph: StateGraph<State, Action>, goals: readonly State[]): void {
  const names = new Set<string>();
  const list = (goal: State): void => {
    names.add(meetingNameOf(graph, goal));
    if (!graph.probe.isGoal(goal))
      throw breach(`it lists ${show(goal)} as a goal, but isGoal does not hold there`, "a goal", show(goal));
  };
  graph.guard(
    () => [],
    () => goals.forEach(list),
  );
  for (const node of graph.nodes.filter(({ isGoal }) => isGoal)) {
    const demandListed = (): void => {
      if (!names.has(meetingNameOf(graph, node.state)))
        throw breach(`the goal ${show(node.state)} is not among its goals`, show(node.state), "not listed");
    };
    graph.guard(() => actionsTo(node), demandListed);
  }
}

/** `reversible` lists the goals and no other state, and each move is undone by one that costs the same. */
export function checkReversible<State, Action>(
  graph: StateGraph<State, Action>,
  goals: readonly State[],
): void {
  const { probe } = graph;
  checkGoals(graph, goals);
  checkEachMove(graph, "reversible", (from, { action, to: { state }, cost }) => {
    const name = meetingNameOf(graph, from);
    const costs = probe.actions(state).flatMap((undo) => {
      const back = probe.problem.apply(state, undo);
      return meetingNameOf(graph, back) === name ? [probe.step(state, undo, back)] : [];
    });
    if (
      costs.some(
        (other) => !clearlyLess(other, cost, Math.abs(cost)) && !clearlyLess(cost, other, Math.abs(cost)),
      )
    )
      return;
    const move = `${show(action)} from ${show(from)}`;
    const least = Math.min(...costs);
    if (least === Infinity) throw breach(`no move from ${show(state)} undoes ${move}`, "a move back", "none");
    throw breach(`${move} costs ${cost}, but undoing it costs ${least}`, String(cost), String(least));
  });
}
