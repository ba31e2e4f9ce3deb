import type { PlainData } from "./problem.ts";

/** The limit that ended a search. */
export type StopReason = "time" | "nodes" | "memory" | "signal" | "target";

/** The work that a search did. */
export interface Stats {
  /** States whose actions were listed. */
  readonly expanded: number;
  /** States made by `apply`. */
  readonly generated: number;
  /** Branches cut, by any rule. */
  readonly pruned: number;
  /** Branches cut, by the name of the rule. */
  readonly prunedBy: Readonly<Record<string, number>>;
  /** States that a table already knew. */
  readonly memoHits: number;
  /** The most actions on any path tried. */
  readonly maxDepth: number;
  /** The most memory counted against the cap at one time. */
  readonly peakBytes: number;
  /** Wall-clock time, set-up included. */
  readonly elapsedMs: number;
}

/** A list of actions, with what it achieves. */
export interface Plan<State, Action> {
  /** The steps summed, plus the value of `state`. */
  readonly score: number;
  /** The moves, first to last. */
  readonly actions: Action[];
  /** Where the moves lead. */
  readonly state: State;
}

/** What every result says, with a plan or without. */
export interface Outcome {
  /** The strategy that ran. For `auto`, the one that it picked for the proof. */
  readonly strategy: string;
  /** What no plan can beat, where known. */
  readonly bound?: number;
  /** With a plan and a bound but no proof: how far they differ, as a share of the larger of their sizes. */
  readonly gap?: number;
  /** The search that found the plan, or `"start"` for `startFrom`. Absent if that is `strategy`. */
  readonly foundBy?: string;
  /** The search that gave the bound. Absent if that is `strategy`. */
  readonly boundBy?: string;
  /** The limit that ended the search, if one did. */
  readonly stoppedBy?: StopReason;
  /**
   * Present if a cycle that gains lies on the way to an ending, so that there is no best score. The search
   * then ends at once. `stoppedBy` names the node or time limit, if one was set, as only that could end it.
   */
  readonly unbounded?: true;
  /** Changes to the problem that would have shortened this search, such as a `key`. Absent if there are none. */
  readonly hints?: readonly string[];
  /** The work done. */
  readonly stats: Stats;
}

/** A result with a plan. */
export interface Solved<State, Action> extends Outcome, Plan<State, Action> {
  /** `"optimal"` is a proof; `"feasible"` is the best plan found. */
  readonly status: "optimal" | "feasible";
}

/** The state met with the best `bound`, and of those the cheapest. */
export interface Closest<State, Action> {
  /** The moves that lead to it. There are none if it is the initial state. */
  readonly actions: Action[];
  /** The state. */
  readonly state: State;
}

/** A result without a plan. */
export interface Unsolved<State = PlainData, Action = PlainData> extends Outcome {
  /** Present under the option `closest`. */
  readonly closest?: Closest<State, Action>;
  /** `"infeasible"` is a proof; `"unknown"` means that none was found yet. */
  readonly status: "infeasible" | "unknown";
}

/** The end of a search. Check `status` to read the plan. */
export type Result<State, Action> = Solved<State, Action> | Unsolved<State, Action>;
