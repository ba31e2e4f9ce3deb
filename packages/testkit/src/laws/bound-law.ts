import type { Futures } from "../futures.ts";
import { clearlyLess } from "../rounding.ts";
import type { StateGraph } from "../state-graph.ts";
import { actionsTo } from "../ways.ts";
import { type Law, withMovesLeft } from "./law.ts";

/** How many moves longer than the shortest a way to a state may be, and still be tracked. */
const DETOURS = 31;

/** For each node, bit k says that some way to it is k moves longer than the shortest. */
function findDetours({ nodes }: StateGraph<unknown, unknown>): Int32Array {
  const detours = new Int32Array(nodes.length);
  const queue = new Set(nodes.slice(0, 1));
  detours[0] = 1;
  for (const from of queue) {
    queue.delete(from);
    for (const { to } of from.edges ?? []) {
      const longer = from.depth + 1 - to.depth;
      const more = longer < DETOURS ? (detours[from.id] << longer) & 0x7fffffff & ~detours[to.id] : 0;
      detours[to.id] |= more;
      if (more !== 0) queue.add(to);
    }
  }
  return detours;
}

/** `bound` is optimistic. It is asked only with numbers of moves left that a search could have there. */
export function boundLaw<State, Action>(graph: StateGraph<State, Action>): Law {
  const { probe, findings } = graph;
  const detours = probe.maxDepth < Infinity ? findDetours(graph as StateGraph<unknown, unknown>) : undefined;
  const movesLeftAt = (id: number, { from, to }: Futures): number[] => {
    if (!detours) return [Infinity];
    const most = probe.maxDepth - graph.nodes[id].depth;
    const lefts: number[] = [];
    for (let left = Math.min(most, to); left >= Math.max(from, most - DETOURS + 1); left--) {
      if ((detours[id] >> (most - left)) & 1) lefts.push(left);
    }
    return lefts;
  };

  const compared = new Set<number>();
  return {
    compared,
    check(futures) {
      for (const node of graph.nodes) {
        if (node.depth >= findings.lengthFor("bound")) continue;
        const best = futures.best[node.id];
        for (const left of movesLeftAt(node.id, futures)) {
          graph.guard(
            () => actionsTo(node),
            () => {
              const floor = probe.floor(node.state, left);
              if (best < Infinity) compared.add(node.id);
              if (!clearlyLess(best, floor, node.size + futures.size[node.id])) return;
              const values = [probe.score(floor), probe.score(best)] as const;
              const message = `it is not optimistic: ${withMovesLeft(left)}it says ${values[0]}, but the future from here reaches ${values[1]}`;
              findings.add({ method: "bound", message, actions: actionsTo(node), values });
            },
          );
        }
      }
    },
  };
}
