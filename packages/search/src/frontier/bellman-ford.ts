import type { Run, Space, Strategy } from "../strategy.ts";
import {
  Column,
  Expansion,
  endingOf,
  playPlan,
  type StateRegistry,
  spaceWith,
  subSearch,
} from "../toolkit.ts";
import { bfs } from "./bfs.ts";
import { BucketQueue } from "./bucket-queue.ts";
import { GainingCycles } from "./gaining-cycles.ts";

/** Offers a plan that goes on from a node, if there is one. The states that it tries are barred from `nodes`. */
function* offerPlanFrom<State, Action>(
  space: Space<State, Action>,
  run: Run<State, Action>,
  nodes: StateRegistry<State, Action>,
  node: number,
): Generator<undefined, boolean, undefined> {
  const prefix = nodes.tree.planTo(node);
  const onward = spaceWith(space, {
    initial: playPlan(space, prefix, true).states[prefix.length],
    objective: "minimize",
    costIsLength: true,
    has: { ...space.has, step: false, value: false, isGoal: true },
    dominance: undefined,
    isGoal(state) {
      nodes.bar(state);
      return endingOf(space, state) < Infinity;
    },
    actions(state) {
      if (space.isGoal(state) || space.floor(state, Infinity) === Infinity) return [];
      return space
        .actions(state)
        .filter((action) => space.stepCost(state, action, space.apply(state, action)) < Infinity);
    },
  });
  const { bound } = yield* subSearch(bfs(), onward, run, {
    onPlan(_, end, suffix) {
      const plan = [...prefix, ...suffix];
      run.offer(playPlan(space, plan, true).cost, end, plan);
    },
  });
  return bound < Infinity;
}

/** The search of {@link bellmanFord}. Once it is known that plans improve for ever, it need not watch for cycles. */
export function* searchInPasses<State, Action>(
  space: Space<State, Action>,
  run: Run<State, Action>,
  watchesCycles = true,
): Generator<undefined, boolean, undefined> {
  let frontier = new BucketQueue(run.memory);
  let nextFrontier = new BucketQueue(run.memory);
  const passOfKey = new Column(Int32Array, 1, run.memory);
  const expansion = new Expansion(space, run);
  const { nodes, child } = expansion;
  const cycles = watchesCycles ? new GainingCycles(space, nodes) : undefined;
  // Until a step is negative no state improves after it is scanned, so scans need no record.
  let hasNegativeStep = false;
  const passOf = (node: number): number => {
    passOfKey.reach(nodes.keyOf(node));
    return passOfKey.get(nodes.keyOf(node), 0);
  };
  const enqueue = (node: number, pass: number): void => {
    const isScanned = hasNegativeStep && passOf(node) === pass;
    (isScanned ? nextFrontier : frontier).push(node, child.cost);
  };

  if (expansion.start()) enqueue(expansion.keep(), 1);
  for (let pass = 1; frontier.size > 0; pass++) {
    while (frontier.size > 0) {
      if (run.due()) yield;
      const parent = frontier.pop();
      if (hasNegativeStep && nodes.isOpen(parent) && passOf(parent) < pass)
        passOfKey.set(nodes.keyOf(parent), 0, pass);
      expansion.open(parent);
      while (expansion.hasNext) {
        if (run.due()) yield;
        if (!expansion.next()) continue;
        const node = expansion.keep();
        hasNegativeStep ||= child.step < 0;
        enqueue(node, pass);
        const onCycle = cycles?.findAbove(node, child);
        // A cycle with no way out is part of no plan, and the search goes on without it.
        if (onCycle === undefined || !(yield* offerPlanFrom(space, run, nodes, onCycle))) continue;
        run.proveUnbounded?.();
        return yield* searchInPasses(space, run, false);
      }
    }
    [frontier, nextFrontier] = [nextFrontier, frontier];
  }
  return true;
}

/**
 * Searches every reachable state, in passes of Dijkstra's algorithm. A state that a negative step improves
 * after its turn waits for the next pass. So it takes one pass if no step is negative, and polynomial time
 * otherwise. Where a cycle that gains leads on to an ending, the result is `unbounded`. It needs `key`.
 *
 * @example
 * ```ts
 * import { bellmanFord, defineProblem, solveOrThrow } from "@grid/search";
 *
 * // Pay 6 for the least fee, where a coin of 4 earns a refund.
 * const change = defineProblem({
 *   objective: "minimize",
 *   initial: 6,
 *   actions: (owed) => [1, 3, 4].filter((coin) => coin <= owed),
 *   apply: (owed, coin) => owed - coin,
 *   isGoal: (owed) => owed === 0,
 *   step: (_, coin) => (coin === 4 ? -3 : 1),
 *   key: (owed) => owed,
 * });
 * console.log(solveOrThrow(change, { strategy: bellmanFord() }).score);
 * // → -1
 * ```
 */
export function bellmanFord(): Strategy {
  return {
    name: "bellman-ford",
    traits: { keepsFrontier: true, nodeCost: 2 },
    missing: (space) => (space.has.key ? [] : ["key"]),
    search: (space, run) => searchInPasses(space, run),
  };
}
