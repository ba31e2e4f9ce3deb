import { MisfitError } from "../errors.ts";
import type { Limits } from "../options.ts";
import type { Problem } from "../problem.ts";
import { flip, ProblemSpace } from "../run/problem-space.ts";
import { ABSENT, KeyTable } from "../toolkit/key-table.ts";
import { PackedKey } from "../toolkit/packed-key.ts";
import { PriorityQueue } from "../toolkit/priority-queue.ts";
import { NO_PARENT } from "../toolkit/search-tree.ts";
import { StateRegistry } from "../toolkit/state-registry.ts";
import { type Listing, list } from "./listing.ts";

/** A state, with the cheapest way to it. */
export interface Reached<State> {
  /** The state. */
  readonly state: State;
  /** The least sum of steps that leads to it. `value` is not added. */
  readonly score: number;
  /** The fewest actions that lead to it with that score. */
  readonly depth: number;
}

/**
 * Yields each state once, nearest first. A plan ends at a goal, so it goes no further than one.
 * It needs `key`, and throws on a negative step.
 */
export function reachable<State, Action>(
  problem: Problem<State, Action>,
  limits: Limits = {},
): Listing<Reached<State>> {
  const space = new ProblemSpace(problem);
  if (!space.has.key) throw new MisfitError("reachable needs key, to tell states apart");
  return list(problem, limits, function* (run) {
    const nodes = new StateRegistry(space, run.memory, true);
    const frontier = new PriorityQueue(run.memory);
    const yielded = new KeyTable(run.memory);
    const key = new PackedKey();
    const enqueue = (state: State, from: State, parent: number, score: number, depth: number): void => {
      if (nodes.admits(state, score, depth))
        frontier.push(nodes.add(state, from, parent, 0, score, 0), score, depth);
      else run.countPruned("duplicate");
    };

    enqueue(space.initial, space.initial, NO_PARENT, 0, 0);
    while (frontier.size > 0) {
      const node = frontier.pop();
      if (!nodes.isOpen(node)) continue;
      const [state, score, depth] = [nodes.close(node), nodes.cost(node), nodes.depth(node)];
      const isNew = yielded.find(key.set(space.key(state))) === ABSENT;
      if (isNew) yielded.add(key);
      yield isNew ? { state, score, depth } : undefined;
      // Under a maxDepth, a dearer but shorter way to a known state may still lead further.
      if ((!isNew && space.maxDepth === Infinity) || depth === space.maxDepth || space.isGoal(state))
        continue;

      run.countExpanded();
      for (const action of space.actions(state)) {
        const next = space.apply(state, action);
        run.countGenerated(depth + 1);
        const cost = space.stepCost(state, action, next);
        if (cost === Infinity) continue;
        const step = flip(space.objective, cost);
        if (step < 0) throw new MisfitError(`reachable needs every step to be 0 or more, but met ${step}`);
        enqueue(next, state, node, score + step, depth + 1);
      }
    }
  });
}
