import { namePlan, type Puzzle } from "@grid/puzzle";
import type { Problem, Result, StopReason } from "@grid/search";
import { FAULT, NOT_PROVEN, OK } from "../exit-status.ts";
import { decimal, percent } from "../terminal/units.ts";

export type AnyResult = Result<unknown, unknown>;

const STOPS: Readonly<Record<StopReason, string>> = {
  time: "the time limit was reached",
  nodes: "the node limit was reached",
  memory: "the memory limit was reached",
  signal: "the search was interrupted",
  target: "the search stopped at its target",
};

export function describeStop(reason: StopReason | undefined): string {
  return reason ? STOPS[reason] : "this strategy is not exact";
}

/** Why a result is no proof. */
export function describeDoubt({ unbounded, stoppedBy, bound }: AnyResult): string {
  if (unbounded) return "there is no best score: a cycle improves it without end. A maxDepth would bound it";
  return `not proven: ${describeStop(stoppedBy)}${bound === undefined ? "" : `; no plan can beat ${decimal(bound)}`}`;
}

interface Credit {
  readonly gap: number | null;
  readonly foundBy: string | null;
  readonly boundBy: string | null;
}

function creditOf(result: AnyResult): Credit {
  return {
    gap: result.status === "optimal" ? 0 : (result.gap ?? null),
    foundBy: "actions" in result ? (result.foundBy ?? result.strategy) : null,
    boundBy: result.bound === undefined ? null : (result.boundBy ?? result.strategy),
  };
}

/** Which searches gave the plan and the bound, and how far those are apart. */
export function describeCredit(result: AnyResult): string {
  const { gap, foundBy, boundBy } = creditOf(result);
  return [
    foundBy && `plan from ${foundBy}`,
    boundBy && `bound from ${boundBy}`,
    gap !== null && `gap ${percent(gap)}`,
  ]
    .filter(Boolean)
    .join(", ");
}

export function scoreOf(result: AnyResult): number | undefined {
  return "score" in result ? result.score : undefined;
}

/** The score as it is printed, if there is one. */
export function scoreTextOf(result: AnyResult): string | undefined {
  const score = scoreOf(result);
  return score === undefined ? undefined : decimal(score);
}

export function statusOf({ status }: AnyResult): number {
  return status === "optimal" ? OK : status === "infeasible" ? FAULT : NOT_PROVEN;
}

/** A result as `--json` prints it. */
export function recordOf(
  puzzle: Puzzle,
  problem: Problem<unknown, unknown>,
  result: AnyResult,
): Record<string, unknown> {
  return {
    puzzle: puzzle.name,
    strategy: result.strategy,
    status: result.status,
    score: scoreOf(result) ?? null,
    bound: result.bound ?? null,
    stoppedBy: result.stoppedBy ?? null,
    ...(result.unbounded && { unbounded: true }),
    actions: "actions" in result ? namePlan(puzzle, problem, result.actions) : null,
    stats: result.stats,
    ...creditOf(result),
  };
}
