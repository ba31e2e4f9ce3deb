import { clearlyLess, sizeOf } from "./rounding.ts";
import type { StateGraph } from "./state-graph.ts";

/** The most edges that the search may visit. */
const MOST_WORK = 60_000_000;

/** Whether following `next` from any node comes round. -1 ends a chain. */
function hasLoop(next: Int32Array): boolean {
  const firstReachedFrom = new Int32Array(next.length).fill(-1);
  for (let start = 0; start < next.length; start++) {
    let id = start;
    for (; id >= 0 && firstReachedFrom[id] < 0; id = next[id]) firstReachedFrom[id] = start;
    if (id >= 0 && firstReachedFrom[id] === start) return true;
  }
  return false;
}

/**
 * Whether a plan can take in a cycle that gains more than rounding could explain. This is Bellman–Ford from the
 * endings, where a loop among the best moves is such a cycle. It ignores `maxDepth`.
 */
export function hasGainingCycle<State, Action>({ nodes, moves }: StateGraph<State, Action>): boolean {
  const best = Float64Array.from(nodes, ({ ending }) => ending);
  const sizes = Float64Array.from(nodes, ({ ending }) => sizeOf([ending]));
  const next = new Int32Array(nodes.length).fill(-1);
  const farthestFirst = [...nodes].reverse();
  for (let work = 0; work < MOST_WORK; work += moves + nodes.length) {
    let hasChanged = false;
    for (const { id, edges = [] } of farthestFirst) {
      for (const { to, cost } of edges) {
        const size = Math.abs(cost) + sizes[to.id];
        if (!clearlyLess(cost + best[to.id], best[id], size)) continue;
        best[id] = cost + best[to.id];
        sizes[id] = size;
        next[id] = to.id;
        hasChanged = true;
      }
    }
    if (!hasChanged) return false;
    if (hasLoop(next)) return true;
  }
  return false;
}
