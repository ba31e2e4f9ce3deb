import type { Limits, SolveOptions } from "../options.ts";
import type { Problem } from "../problem.ts";
import type { Stats, StopReason } from "../result.ts";
import type { Memory, Run, Turns } from "../strategy.ts";
import { warnOfMisspeltLimits } from "./check-options.ts";
import { LimitKeeper } from "./limit-keeper.ts";
import { supervise } from "./supervise.ts";

/** The part of a {@link Run} that keeps limits and statistics, for a search whose answer is no plan. */
export interface Meter
  extends Pick<Run<never, never>, "due" | "countExpanded" | "countGenerated" | "countPruned"> {
  /** The memory cap. */
  readonly memory: Memory;
  /** Shares the work among several searches. */
  readonly turns: Turns;
  /** Counts a state that a table already knew. */
  countHit(): void;
}

/** How a search {@link underLimits} ended. */
export interface Metered {
  /** The limit that ended it, if one did. */
  readonly stoppedBy: StopReason | undefined;
  /** The work done. */
  readonly stats: Stats;
}

/**
 * Runs any search with the limits, progress and statistics of `solve`, after the `prepare` of its subject.
 * It yields about once a millisecond, or once in `stepMs`: pass it to `finish` or `finishAsync`.
 */
export function* underLimits(
  subject: Pick<Problem<never, never>, "prepare">,
  limits: Limits & Pick<SolveOptions, "stepMs">,
  search: (meter: Meter) => Generator<undefined, unknown, undefined>,
): Generator<undefined, Metered, undefined> {
  warnOfMisspeltLimits(limits);
  const { timeLimitMs, nodeLimit, memoryLimitBytes, signal, onProgress } = limits;
  const options = { timeLimitMs, nodeLimit, memoryLimitBytes, signal, onProgress };
  const keeper = new LimitKeeper(options);
  if (limits.stepMs !== undefined) keeper.clock.cutIntoSteps(limits.stepMs);
  yield* supervise(subject, keeper, () => search(keeper));
  return { stoppedBy: keeper.stoppedBy, stats: keeper.stats() };
}
