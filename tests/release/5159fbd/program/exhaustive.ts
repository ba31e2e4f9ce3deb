import type { Run, Space, Strategy } from "@grid/search";

function* visit<State, Action>(
  space: Space<State, Action>,
  run: Run<State, Action>,
  state: State,
  cost: number,
  path: Action[],
): Generator<undefined, void, undefined> {
  if (run.due()) yield;
  const isGoal = space.isGoal(state);
  if (isGoal || !space.has.isGoal) run.offer(cost + space.endCost(state), state, () => [...path]);
  if (isGoal || path.length === space.maxDepth) return;
  if (cost + space.floor(state, space.maxDepth - path.length) >= run.cutoff) return run.countPruned("floor");
  run.countExpanded();
  run.memory.reserve(64);
  for (const action of [...space.actions(state)]) {
    const next = space.apply(state, action);
    run.countGenerated(path.length + 1);
    const step = space.stepCost(state, action, next);
    if (step < Infinity) yield* visit(space, run, next, cost + step, [...path, action]);
  }
  run.memory.release(64);
}

/** Recursive branch and bound. */
export const exhaustive: Strategy = {
  name: "exhaustive",
  missing: (space) => (space.maxDepth === Infinity ? ["maxDepth"] : []),
  *search(space, run) {
    run.prove(space.floor(space.initial, space.maxDepth));
    yield* visit(space, run, space.initial, 0, []);
    return true;
  },
};
