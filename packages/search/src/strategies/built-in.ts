import type { Strategy } from "../strategy.ts";
import { type AStarOptions, aStar } from "./a-star.ts";
import { auto } from "./auto.ts";
import { type BeamOptions, beam } from "./beam.ts";
import { bellmanFord } from "./bellman-ford.ts";
import { bfs } from "./bfs.ts";
import { branchAndBound, dfs, memoizedDfs } from "./dfs.ts";
import { dijkstra } from "./dijkstra.ts";
import { idaStar, iterativeDeepening } from "./ida-star.ts";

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
  ];
}
