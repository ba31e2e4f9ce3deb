// What `auto` runs for which problem. `policy.ts` says how they share the work.
import { depthFirst, memoizedDfs } from "../depth-first/dfs.ts";
import { idaStar, iterativeDeepening } from "../depth-first/ida-star.ts";
import { availablePruners } from "../depth-first/pruners/available.ts";
import { aStar } from "../frontier/a-star.ts";
import { bellmanFord } from "../frontier/bellman-ford.ts";
import { bfs } from "../frontier/bfs.ts";
import { bidirectional } from "../frontier/bidirectional.ts";
import type { Space, Strategy } from "../strategy.ts";
import { MANY_CYCLE_CUTS, type Work, whereBoundSpoilsMemo, whereTreeLike } from "./policy.ts";

type AnySpace = Space<unknown, unknown>;

/** An exact strategy. It works once all those before it have run out of memory or given up. */
export interface Choice {
  /** It is made only on need, since a tiny search needs only the first. */
  make(space: AnySpace): Strategy;
  /** The part of the proving that it takes from the first, while that is still at work. Default: none. */
  challenge?(first: Work): number;
}

function prunedDepthFirst({ has }: AnySpace, mostCycleCuts?: number): Strategy {
  const name = has.bound ? "branch-and-bound" : has.key ? "memoized-dfs" : "dfs";
  return depthFirst({ name, needed: [], prunersFor: availablePruners, mostCycleCuts });
}

const A_STAR: Choice = { make: () => aStar() };
const BFS: Choice = { make: bfs };
const BIDIRECTIONAL: Choice = { make: bidirectional };
const BELLMAN_FORD: Choice = { make: bellmanFord };
const DEEPENING: Choice = { make: ({ has }) => (has.bound ? idaStar() : iterativeDeepening()) };
const DEEPENING_IF_TREE: Choice = { make: idaStar, challenge: whereTreeLike };
const DEPTH_FIRST: Choice = { make: (space) => prunedDepthFirst(space) };
const DEPTH_FIRST_IF_FEW_CYCLES: Choice = { make: (space) => prunedDepthFirst(space, MANY_CYCLE_CUTS) };
const MEMO_IF_BOUND_IS_WEAK: Choice = { make: memoizedDfs, challenge: whereBoundSpoilsMemo };

const isPath = ({ has, objective }: AnySpace): boolean => has.isGoal && objective === "minimize";
const isEndless = ({ maxDepth }: AnySpace): boolean => maxDepth === Infinity;

/** The first row that fits a problem gives its provers. */
// biome-ignore format: it is a table.
const TABLE: readonly (readonly [fits: (space: AnySpace) => unknown, provers: readonly Choice[]])[] = [
  // Every move counts 1.
  [(s) => s.costIsLength && !s.has.key,                    [DEEPENING]],
  [(s) => s.costIsLength && s.has.bound && s.has.undoes,   [A_STAR, DEEPENING_IF_TREE]],
  [(s) => s.costIsLength && s.has.bound,                   [A_STAR, DEEPENING]],
  [(s) => s.costIsLength && s.backward,                    [BIDIRECTIONAL, BFS, DEEPENING]],
  [(s) => s.costIsLength,                                  [BFS, DEEPENING]],
  // The cheapest path to a goal.
  [(s) => isPath(s) && isEndless(s) && s.has.bound && (s.has.key || s.dominance), [A_STAR, DEPTH_FIRST]],
  [(s) => isPath(s) && isEndless(s) && s.has.bound,                               [DEEPENING]],
  [(s) => isPath(s) && isEndless(s) && s.has.key && !s.dominance,                 [BELLMAN_FORD, DEPTH_FIRST]],
  // Anything else. Under a maxDepth, no cycle can trap a depth-first search.
  [(s) => s.has.key && s.has.bound && isEndless(s),        [DEPTH_FIRST_IF_FEW_CYCLES, BELLMAN_FORD, DEPTH_FIRST, MEMO_IF_BOUND_IS_WEAK]],
  [(s) => s.has.key && s.has.bound,                        [DEPTH_FIRST, MEMO_IF_BOUND_IS_WEAK]],
  [(s) => s.has.key && isEndless(s),                       [DEPTH_FIRST_IF_FEW_CYCLES, BELLMAN_FORD, DEPTH_FIRST]],
];

export function proversFor(space: AnySpace): readonly Choice[] {
  for (const [fits, provers] of TABLE) if (fits(space)) return provers;
  return [DEPTH_FIRST];
}
