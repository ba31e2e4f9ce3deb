import { WHOLE } from "../division.ts";
import type { Pruner } from "../pruner.ts";
import { driverOf } from "../run/driver.ts";
import type { Space, Strategy } from "../strategy.ts";
import { DepthFirst } from "./depth-first-search.ts";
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

/** A strategy on the depth-first loop. Threads can split it, since they can rebuild its pruners. */
export interface DepthFirstStrategy<State, Action> extends Strategy<State, Action> {
  pruners(space: Space<State, Action>): readonly Pruner<State, Action>[];
}

export function depthFirst<State, Action>(
  name: string,
  needed: readonly Pruner<State, Action>[],
  pruners: DepthFirstStrategy<State, Action>["pruners"] = () => needed,
): DepthFirstStrategy<State, Action> {
  return {
    name,
    pruners,
    missing: (space) => needed.flatMap((pruner) => pruner.missing?.(space) ?? []),
    *search(space, run) {
      const walker = new DepthFirst(space, driverOf(run), pruners(space));
      walker.begin(WHOLE);
      while (!walker.advance()) {
        run.prove(walker.floor());
        yield;
      }
      return true;
    },
  };
}

/** Depth-first search. With no pruners it tries every plan, so a cycle keeps it going until a limit. */
export function dfs<State = unknown, Action = unknown>(
  options: DfsOptions<State, Action> = {},
): Strategy<State, Action> {
  return depthFirst(options.name ?? "dfs", options.prune ?? []);
}

/** Depth-first search that remembers each state's future. It needs `key`. */
export function memoizedDfs(): Strategy {
  return depthFirst("memoized-dfs", [memoPruner()]);
}

/** Depth-first search that cuts what cannot beat the incumbent. It needs `bound`, and uses `key` and `dominance`. */
export function branchAndBound(): Strategy {
  return depthFirst("branch-and-bound", [boundPruner()], availablePruners);
}
