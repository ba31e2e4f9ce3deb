import { demandGoals, PlanCounter } from "../depth-first/counting.ts";
import { type Walker, WHOLE } from "../division.ts";
import type { Limits } from "../options.ts";
import type { Problem } from "../problem.ts";
import type { Stats, StopReason } from "../result.ts";
import { Driver } from "../run/driver.ts";
import { spaceOf } from "../run/problem-space.ts";
import { supervise } from "../run/supervise.ts";
import { finish, finishAsync } from "../toolkit/finish.ts";

/** How many plans reach a goal. */
export interface CountResult {
  /** All of them if `complete`, and otherwise those found so far. */
  readonly count: bigint;
  /** Whether no limit cut the count short. */
  readonly complete: boolean;
  /** The limit that did. */
  readonly stoppedBy?: StopReason;
  /** From a count on threads: what kept it on one, or from its checkpoint. Absent if nothing did. */
  readonly hints?: readonly string[];
  /** The work done. */
  readonly stats: Stats;
}

function* countAll(counter: Walker): Generator<undefined, void, undefined> {
  counter.begin(WHOLE);
  while (!counter.advance()) yield;
}

function* countInSteps<State, Action>(
  problem: Problem<State, Action>,
  limits: Limits,
): Generator<undefined, CountResult, undefined> {
  const space = spaceOf(problem);
  demandGoals("count", space);
  const driver = new Driver<State, Action>(space.objective, limits);
  const counter = new PlanCounter(space, driver, false);
  yield* supervise(problem, driver, () => countAll(counter));
  const { stoppedBy } = driver;
  return {
    count: counter.total(),
    complete: !stoppedBy,
    ...(stoppedBy && { stoppedBy }),
    stats: driver.stats(),
  };
}

/**
 * Counts the sequences of actions that reach a goal. It shares work through `key`, so equal keys must have
 * equal counts. With a `key` it throws where a cycle makes the count endless.
 *
 * @example
 * ```ts
 * import { count, defineProblem } from "@grid/search";
 *
 * // The ways to pay 6, coin after coin.
 * const change = defineProblem({
 *   objective: "minimize",
 *   initial: 6,
 *   actions: (owed) => [1, 3, 4].filter((coin) => coin <= owed),
 *   apply: (owed, coin) => owed - coin,
 *   isGoal: (owed) => owed === 0,
 *   key: (owed) => owed,
 * });
 * console.log(count(change).count);
 * // → 9n
 * ```
 */
export function count<State, Action>(problem: Problem<State, Action>, limits: Limits = {}): CountResult {
  return finish(countInSteps(problem, limits));
}

/** Like `count`, but keeps the event loop turning. */
export function countAsync<State, Action>(
  problem: Problem<State, Action>,
  limits: Limits = {},
): Promise<CountResult> {
  return finishAsync(countInSteps(problem, limits));
}
