import { WHOLE } from "../division.ts";
import type { Pruner } from "../pruner.ts";
import type { Space, Strategy } from "../strategy.ts";
import { DepthFirstWalker } from "./depth-first-walker.ts";
import { availablePruners } from "./pruners/available.ts";
import { boundPruner } from "./pruners/bound.ts";
import { memoPruner } from "./pruners/memo.ts";

/** Options of {@link dfs}. */
export interface DfsOptions<State = unknown, Action = unknown> {
  /** The rules that cut branches, asked in this order. Default: none. */
  readonly prune?: readonly Pruner<State, Action>[];
  /** The strategy's name. Default: `"dfs"`. */
  readonly name?: string;
}

interface Recipe<State, Action> {
  readonly name: string;
  /** The pruners that the problem must suit. */
  readonly needed: readonly Pruner<State, Action>[];
  /** The pruners to use. Default: those. */
  readonly prunersFor?: (space: Space<State, Action>) => readonly Pruner<State, Action>[];
  /** After this many cuts inside cycles it gives up, with no proof. Default: never. */
  readonly mostCycleCuts?: number;
}

function* walkWhole<State, Action>(
  walker: DepthFirstWalker<State, Action>,
): Generator<undefined, boolean, undefined> {
  walker.begin(WHOLE);
  while (!walker.advance()) {
    if (walker.hasManyCycles) return false;
    yield;
  }
  return true;
}

export function depthFirst<State, Action>({
  name,
  needed,
  prunersFor = () => needed,
  mostCycleCuts = Infinity,
}: Recipe<State, Action>): Strategy<State, Action> {
  return {
    name,
    missing: (space) => needed.flatMap((pruner) => pruner.missing?.(space) ?? []),
    search: (space, run) => walkWhole(new DepthFirstWalker(space, run, prunersFor(space), mostCycleCuts)),
    // Each worker would have to learn about a cycle for itself, so pieces give way to one thread at the first.
    divide: (space) => ({ name, walker: (run) => new DepthFirstWalker(space, run, prunersFor(space), 0) }),
  };
}

/**
 * Depth-first search. With no pruners it tries every plan, so a cycle keeps it going until a limit.
 *
 * @example
 * ```ts
 * import { defineProblem, dfs, solveOrThrow } from "@grid/search";
 *
 * // Pay 6 in the fewest coins.
 * const change = defineProblem({
 *   objective: "minimize",
 *   initial: 6,
 *   actions: (owed) => [1, 3, 4].filter((coin) => coin <= owed),
 *   apply: (owed, coin) => owed - coin,
 *   isGoal: (owed) => owed === 0,
 * });
 * console.log(solveOrThrow(change, { strategy: dfs() }).actions.join(" + "));
 * // → 3 + 3
 * ```
 */
export function dfs<State = unknown, Action = unknown>(
  options: DfsOptions<State, Action> = {},
): Strategy<State, Action> {
  return depthFirst({ name: options.name ?? "dfs", needed: options.prune ?? [] });
}

/**
 * Depth-first search that remembers each state's future. It needs `key`.
 *
 * @example
 * ```ts
 * import { defineProblem, memoizedDfs, solveOrThrow } from "@grid/search";
 *
 * // Pay 6 in the fewest coins.
 * const change = defineProblem({
 *   objective: "minimize",
 *   initial: 6,
 *   actions: (owed) => [1, 3, 4].filter((coin) => coin <= owed),
 *   apply: (owed, coin) => owed - coin,
 *   isGoal: (owed) => owed === 0,
 *   key: (owed) => owed,
 * });
 * console.log(solveOrThrow(change, { strategy: memoizedDfs() }).actions.join(" + "));
 * // → 3 + 3
 * ```
 */
export function memoizedDfs(): Strategy {
  return depthFirst({ name: "memoized-dfs", needed: [memoPruner()] });
}

/**
 * Depth-first search that cuts what cannot beat the incumbent. It needs `bound`, and uses `key` and `dominance`.
 *
 * @example
 * ```ts
 * import { branchAndBound, defineProblem, solveOrThrow } from "@grid/search";
 *
 * // Pay 6 in the fewest coins.
 * const change = defineProblem({
 *   objective: "minimize",
 *   initial: 6,
 *   actions: (owed) => [1, 3, 4].filter((coin) => coin <= owed),
 *   apply: (owed, coin) => owed - coin,
 *   isGoal: (owed) => owed === 0,
 *   bound: (owed) => Math.ceil(owed / 4),
 * });
 * console.log(solveOrThrow(change, { strategy: branchAndBound() }).actions.join(" + "));
 * // → 3 + 3
 * ```
 */
export function branchAndBound(): Strategy {
  return depthFirst({ name: "branch-and-bound", needed: [boundPruner()], prunersFor: availablePruners });
}
