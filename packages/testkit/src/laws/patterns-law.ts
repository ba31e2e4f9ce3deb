import { Breach } from "../caller.ts";
import { show } from "../snapshot.ts";
import type { StateGraph } from "../state-graph.ts";
import { checkEachMove } from "./each-move.ts";

/** What `withPatterns` adds to its `bound`. */
interface PatternBound<State> {
  faultOfMove?(state: State, next: State, step: number): string | undefined;
}

/** Each move is one of every pattern too, and costs no less than their distances fall. No goal need be in sight. */
export function checkPatterns<State, Action>(graph: StateGraph<State, Action>): void {
  const { faultOfMove } = (graph.probe.problem.bound ?? {}) as PatternBound<State>;
  if (!faultOfMove) return;
  checkEachMove(graph, "patterns", (from, { action, to, cost }) => {
    const fault = faultOfMove(from, to.state, cost);
    if (fault === undefined) return;
    const move = `${show(action)} from ${show(from)}`;
    throw new Breach("patterns", `a promise is broken by ${move}: ${fault}`, [
      "a move of each pattern",
      move,
    ]);
  });
}
