import type { Run, Space } from "./strategy.ts";

/** A state on the depth-first path. The engine reuses the object, so do not keep it. */
export interface SearchNode<State> {
  /** The state. */
  readonly state: State;
  /** Actions from the start. */
  readonly depth: number;
  /** Actions still allowed, or `Infinity`. */
  readonly movesLeft: number;
  /** The cost of the path so far: its score, negated when maximizing. */
  readonly cost: number;
}

/** A pruner at work in one search. Like everything in a `Space`, its numbers are costs to minimize. */
export interface Pruning<State> {
  /**
   * A cost that the node's future cannot go below: `Infinity` for a dead end, `-Infinity` if nothing is
   * known. The engine cuts the node if that leaves no room to beat the incumbent, which a floor of `enough`
   * or more does. The last call at each lesser depth was for a state on the way to this one. To keep that so,
   * the engine may ask about a node again.
   */
  floor(node: SearchNode<State>, enough?: number): number;
  /** Asked straight after `floor`: a future that some plan from the node is known to reach, or `Infinity`. */
  ceiling?(node: SearchNode<State>): number;
  /** Called when a node's search has finished, with the floor and the ceiling that it proved for its future. */
  learn?(node: SearchNode<State>, floor: number, ceiling?: number): void;
  /** Set it to `false` if no state is kept after a call, so that states can be recycled. Default: `true`. */
  readonly holdsStates?: boolean;
  /**
   * Set it if a floor may depend on how the state was reached, such as on `node.cost`. Other pruners, like
   * the memo, then learn nothing from a search that it cut. Default: `false`.
   */
  readonly dependsOnPath?: boolean;
  /** Set it to have the search skip cycles that gain nothing, by the problem's `key`. Default: `false`. */
  readonly skipsCycles?: boolean;
}

/** A rule that cuts branches of `dfs`. Pruners stack without knowing of each other. */
export interface Pruner<State = unknown, Action = unknown> {
  /** Its name in `stats.prunedBy` and in traces. */
  readonly name: string;
  /** What the problem lacks for this pruner, such as `["key"]`. Default: nothing. */
  missing?(space: Space<State, Action>): string[];
  /** Called for each search, and again if it starts over. */
  start(space: Space<State, Action>, run: Run<State, Action>): Pruning<State>;
}
