import { branchAndBound, dfs, memoizedDfs } from "./depth-first/dfs.ts";
import { idaStar, iterativeDeepening } from "./depth-first/ida-star.ts";
import { type AStarOptions, aStar } from "./frontier/a-star.ts";
import { type BeamOptions, beam } from "./frontier/beam.ts";
import { bellmanFord } from "./frontier/bellman-ford.ts";
import { bfs } from "./frontier/bfs.ts";
import { bidirectional } from "./frontier/bidirectional.ts";
import { dijkstra } from "./frontier/dijkstra.ts";
import { auto } from "./portfolio/auto.ts";
import { lns } from "./portfolio/lns.ts";
import type { Strategy } from "./strategy.ts";

/** One of each built-in strategy, for choosing by name or trying in turn. */
export function builtInStrategies(options: AStarOptions & BeamOptions = {}): Strategy[] {
  return [
    auto(),
    dfs(),
    memoizedDfs(),
    branchAndBound(),
    bfs(),
    iterativeDeepening(),
    dijkstra(),
    bellmanFord(),
    aStar(options),
    idaStar(),
    beam(options),
    bidirectional(),
    lns(),
  ];
}
