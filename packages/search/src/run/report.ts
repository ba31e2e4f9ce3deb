import type { Progress } from "../options.ts";
import type { Preparation } from "../problem.ts";
import type { Plan, Result, Stats, StopReason } from "../result.ts";
import { hintsFor, type Symptoms } from "./hints.ts";
import type { Incumbent, Offer } from "./incumbent.ts";
import { flip, gapOf, type Objective } from "./scores.ts";

type Writable<Type> = { -readonly [Name in keyof Type]: Type[Name] };

/** Where a search stands, in costs. */
export interface Standing<State, Action> {
  readonly objective: Objective;
  readonly incumbent: Incumbent<State, Action>;
  readonly strategy: string;
  /** The searches that gave the plan and the bound, where turns are taken. */
  readonly foundBy: string | undefined;
  readonly boundBy: string | undefined;
  readonly isUnbounded: boolean;
  readonly stoppedBy: StopReason | undefined;
  readonly preparing: Preparation | undefined;
  /** What hints are made from, in a search that gives any. */
  readonly symptoms: Symptoms | undefined;
  /** The states expanded when the best plan was found. */
  readonly expandedForPlan: number;
  stats(): Stats;
}

function boundOf({ objective, incumbent, isUnbounded }: Standing<unknown, unknown>): number | undefined {
  const bound = Math.min(incumbent.lowerBound, incumbent.cost);
  return Number.isFinite(bound) && !isUnbounded ? flip(objective, bound) : undefined;
}

export function planOf<State, Action>(
  objective: Objective,
  { cost, state, actions }: Offer<State, Action>,
): Plan<State, Action> {
  return {
    score: flip(objective, cost),
    get actions(): Action[] {
      return actions();
    },
    state,
  };
}

export function progressOf<State, Action>(standing: Standing<State, Action>): Progress {
  const { objective, incumbent, symptoms, expandedForPlan, preparing } = standing;
  const [bound, stats] = [boundOf(standing), standing.stats()];
  const hints =
    symptoms && hintsFor(symptoms, { expanded: stats.expanded, expandedForPlan, isUnfinished: true });
  const gap = standing.isUnbounded ? undefined : gapOf(incumbent.cost, incumbent.lowerBound);
  return {
    score: incumbent.best && flip(objective, incumbent.best.cost),
    bound,
    ...(gap !== undefined && { gap }),
    preparing,
    ...(hints && { hints }),
    stats,
  };
}

export function resultOf<State, Action>(standing: Standing<State, Action>): Result<State, Action> {
  const { incumbent, strategy, foundBy, boundBy, stoppedBy, symptoms, expandedForPlan } = standing;
  const { best } = incumbent;
  const isProven = incumbent.isProven && !standing.isUnbounded;
  const stats = standing.stats();
  const result: Writable<Result<State, Action>> = best
    ? {
        status: isProven ? "optimal" : "feasible",
        score: flip(standing.objective, best.cost),
        actions: best.actions(),
        state: best.state,
        strategy,
        stats,
      }
    : { status: isProven ? "infeasible" : "unknown", strategy, stats };
  // Spreading would cost a tiny search a tenth of its time.
  const bound = boundOf(standing);
  const stuckAtDepth = result.status === "unknown" ? stats.maxDepth : undefined;
  const isCutShort = !isProven && stoppedBy !== undefined && stoppedBy !== "target" && !standing.isUnbounded;
  const hints =
    symptoms &&
    hintsFor(symptoms, {
      expanded: stats.expanded,
      expandedForPlan,
      isUnfinished: !isProven,
      isCutShort,
      stuckAtDepth,
    });
  if (bound !== undefined) result.bound = bound;
  if (!isProven && bound !== undefined && best) result.gap = gapOf(incumbent.cost, incumbent.lowerBound);
  if (foundBy !== undefined && foundBy !== strategy) result.foundBy = foundBy;
  if (bound !== undefined && boundBy !== undefined && boundBy !== strategy) result.boundBy = boundBy;
  if (!isProven && stoppedBy) result.stoppedBy = stoppedBy;
  if (standing.isUnbounded) result.unbounded = true;
  if (hints) result.hints = hints;
  return result;
}
