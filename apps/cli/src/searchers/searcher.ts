import type { CountResult, Limits, SolveOptions, Strategy } from "@grid/search";
import type { PuzzleCall } from "../commands/command.ts";
import type { Turn } from "../commands/each-case.ts";
import type { AnyResult } from "../commands/verdict.ts";
import type { LimitFlags } from "../flags/limit-flags.ts";
import type { StrategyFlags } from "../flags/strategy-flags.ts";

export interface ScalingFlags {
  readonly threads?: number;
  /** `true` if the flag has no value, and so asks for `GRID_CLUSTER`. */
  readonly cluster?: string | true;
  readonly job?: string;
  readonly checkpoint?: string;
}

export type ScalingCall = PuzzleCall<ScalingFlags & LimitFlags & StrategyFlags & { readonly trace?: string }>;

/** The plan to start from, by the index of its case. */
export type Starts = readonly (readonly unknown[] | undefined)[];

/** Where cases are searched: here, on threads, or on a cluster. */
export interface Searcher {
  solve(
    turn: Turn,
    options: SolveOptions & { readonly strategy: Strategy },
    starts: Starts,
  ): Promise<AnyResult>;
  count(turn: Turn, limits: Limits): Promise<CountResult>;
  close(): Promise<void>;
}
