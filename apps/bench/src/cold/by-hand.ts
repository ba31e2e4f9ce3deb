// The searches that the author of a first draft would write.
import type { Problem } from "@grid/search";
import { Heap } from "../natural/heap.ts";

/** A*, with a `Map` from the text of each state to its least cost. */
export function aStarByHand<State, Action>(
  problem: Problem<State, Action>,
  textOf: (state: State) => string,
): number | undefined {
  const open = new Heap<{ state: State; cost: number }>();
  const costs = new Map([[textOf(problem.initial), 0]]);
  open.push(0, { state: problem.initial, cost: 0 });
  while (open.size > 0) {
    const { state, cost } = open.pop()[1];
    if (cost > (costs.get(textOf(state)) as number)) continue;
    if (problem.isGoal?.(state)) return cost;
    for (const action of problem.actions(state)) {
      const next = problem.apply(state, action);
      const toGo = problem.bound?.(next, Infinity) ?? 0;
      if (toGo === Infinity) continue;
      const nextCost = cost + (problem.step?.(state, action, next) ?? 1);
      const text = textOf(next);
      if ((costs.get(text) ?? Infinity) <= nextCost) continue;
      costs.set(text, nextCost);
      open.push(nextCost + toGo, { state: next, cost: nextCost });
    }
  }
  return undefined;
}

/** Breadth-first search from both ends, where every move can be undone and a plan exists. */
export function bothEndsByHand<State, Action>(
  problem: Problem<State, Action>,
  goal: State,
  textOf: (state: State) => string,
): number {
  const layers = [[problem.initial], [goal]];
  const seen = layers.map(([state]) => new Set([textOf(state)]));
  for (let moves = 1; ; moves++) {
    const side = layers[0].length <= layers[1].length ? 0 : 1;
    const next: State[] = [];
    for (const state of layers[side]) {
      for (const action of problem.actions(state)) {
        const child = problem.apply(state, action);
        const text = textOf(child);
        if (seen[1 - side].has(text)) return moves;
        if (seen[side].has(text)) continue;
        seen[side].add(text);
        next.push(child);
      }
    }
    layers[side] = next;
  }
}
