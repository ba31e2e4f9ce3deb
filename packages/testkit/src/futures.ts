import { sizeOf } from "./rounding.ts";
import type { StateGraph } from "./state-graph.ts";

/** The most edges that value iteration may visit. */
const MOST_WORK = 60_000_000;

/** What the explored graph shows of each node's future, as costs by node id. */
export interface Futures {
  /** The least and the most moves left for which this holds. */
  readonly from: number;
  readonly to: number;
  /** The best plan that was seen. */
  readonly best: Float64Array;
  /** The size of that plan's terms, which its rounding scales with. */
  readonly size: Float64Array;
  /** 1 where every plan was seen, so that `best` is the future itself. */
  readonly isExact: Uint8Array;
}

type AnyGraph = StateGraph<unknown, unknown>;

/** One move more. With the same arrays on both sides it works in place, which settles sooner. */
function relax(
  graph: AnyGraph,
  last: Pick<Futures, "best" | "size" | "isExact">,
  next: Pick<Futures, "best" | "size" | "isExact">,
): boolean {
  let hasChanged = false;
  for (let id = graph.nodes.length - 1; id >= 0; id--) {
    const { edges, ending, isGoal } = graph.nodes[id];
    let best = ending;
    let size = ending < Infinity ? Math.abs(ending) : 0;
    let isExact = isGoal || edges ? 1 : 0;
    for (const { to, cost } of edges ?? []) {
      if (cost + last.best[to.id] < best) {
        best = cost + last.best[to.id];
        size = Math.abs(cost) + last.size[to.id];
      }
      isExact &= last.isExact[to.id];
    }
    hasChanged ||= best !== last.best[id] || isExact !== last.isExact[id];
    next.best[id] = best;
    next.size[id] = size;
    next.isExact[id] = isExact;
  }
  return hasChanged;
}

function withNoMoves({ nodes }: AnyGraph): Futures {
  return {
    from: 0,
    to: 0,
    best: Float64Array.from(nodes, ({ ending }) => ending),
    size: Float64Array.from(nodes, ({ ending }) => sizeOf([ending])),
    isExact: new Uint8Array(nodes.length).fill(1),
  };
}

function mostSweeps(graph: AnyGraph): number {
  return MOST_WORK / (graph.moves + graph.nodes.length);
}

/** The futures for 0, 1, 2… moves left, up to `most`. */
export function* limitedFutures(graph: AnyGraph, most: number): Generator<Futures, void, undefined> {
  let last = withNoMoves(graph);
  while (last.to < Math.min(most, mostSweeps(graph))) {
    const next = {
      from: last.to + 1,
      to: last.to + 1,
      best: last.best.slice(),
      size: last.size.slice(),
      isExact: last.isExact.slice(),
    };
    if (!relax(graph, last, next)) return yield { ...last, to: most };
    yield last;
    last = next;
  }
  yield last;
}

/** The futures with no limit on moves. None is exact if they do not settle, as with an improving cycle. */
function unlimitedFutures(graph: AnyGraph): Futures {
  const futures = { ...withNoMoves(graph), from: Infinity, to: Infinity };
  let sweeps = Math.min(mostSweeps(graph), 2 * graph.nodes.length + 2);
  while (relax(graph, futures, futures))
    if (--sweeps < 0) return { ...futures, isExact: futures.isExact.fill(0) };
  return futures;
}

/** The futures for each number of moves left that the problem allows. */
export function futuresOf(graph: AnyGraph): Iterable<Futures> {
  const { maxDepth } = graph.probe;
  return maxDepth < Infinity ? limitedFutures(graph, maxDepth) : [unlimitedFutures(graph)];
}
