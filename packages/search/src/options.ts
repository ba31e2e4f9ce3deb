import type { Preparation } from "./problem.ts";
import type { Plan, Stats } from "./result.ts";
import type { Strategy } from "./strategy.ts";
import type { TraceEvent } from "./trace.ts";

/** A search in mid-course. */
export interface Progress {
  /** The best score so far. */
  readonly score?: number;
  /** What no plan can beat, where known. */
  readonly bound?: number;
  /** How far score and bound differ, as a share of the larger of their sizes, once both are known. */
  readonly gap?: number;
  /** Present while the problem's `prepare` runs. */
  readonly preparing?: Preparation;
  /** Changes to the problem that would shorten this search. Absent if there are none. */
  readonly hints?: readonly string[];
  /** The work so far. */
  readonly stats: Stats;
}

/** What ends a search early, and how to watch it. */
export interface Limits {
  /** Wall-clock milliseconds. Default: no limit. */
  readonly timeLimitMs?: number;
  /** The most states to expand. Default: no limit. */
  readonly nodeLimit?: number;
  /** Caps tables, frontiers and the stack. A full memo evicts; the others stop the search. Default: 1 GiB. */
  readonly memoryLimitBytes?: number;
  /** An `AbortSignal`. */
  readonly signal?: {
    /** Whether to stop. */
    readonly aborted: boolean;
  };
  /** Called about ten times a second. */
  readonly onProgress?: (progress: Progress) => void;
}

/** How to solve a problem. */
export interface SolveOptions<State = unknown, Action = unknown> extends Limits {
  /** Default: `auto()`. */
  readonly strategy?: Strategy<State, Action>;
  /** Stop at the first plan, or the first with this score or better. Default: go on to a proof. */
  readonly stopAt?: "first" | number;
  /** Stop once the gap is this or less: 0.02 is 2%. Default: go on to a proof. */
  readonly stopAtGap?: number;
  /**
   * A plan to beat, which stands unless a better one is found. Its actions are matched by content, so they may
   * come from JSON. An illegal or unfinished one is a `RangeError`, unless you set `repair`.
   */
  readonly startFrom?: readonly Action[];
  /**
   * Lets `startFrom` be illegal or unfinished. Its actions are wishes: each is followed where it is legal, another
   * move is made where none is, and the search goes on from what results. Default: `false`.
   */
  readonly repair?: boolean;
  /** With no plan, gives `closest`: the way to the state met with the best `bound`, which it needs. Default: `false`. */
  readonly closest?: boolean;
  /** For `solveInSteps`: how long each step searches. Default: 1. */
  readonly stepMs?: number;
  /** Called with each plan that beats the last. */
  readonly onImprove?: (plan: Plan<State, Action>) => void;
  /** Called with each state that the search makes. */
  readonly onTrace?: (event: TraceEvent<Action>) => void;
}
