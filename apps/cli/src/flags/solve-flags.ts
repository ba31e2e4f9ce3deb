import type { ScalingFlags } from "../searchers/searcher.ts";
import type { GameOnlyFlags } from "./game-flags.ts";
import type { LimitFlags } from "./limit-flags.ts";
import type { StrategyFlags } from "./strategy-flags.ts";
import type { StopAt } from "./values.ts";

export interface SolveFlags extends LimitFlags, StrategyFlags, ScalingFlags, GameOnlyFlags {
  readonly stopAt?: StopAt;
  readonly startFrom?: string;
  readonly repair?: boolean;
  readonly all?: boolean;
  readonly top?: number;
  readonly loopless?: boolean;
  readonly noSolution?: string;
  readonly show?: boolean;
  readonly trace?: string;
  readonly stats?: boolean;
  readonly json?: boolean;
}
