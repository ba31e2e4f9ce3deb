import type { Limits } from "../options.ts";
import type { Problem } from "../problem.ts";
import type { Stats, StopReason } from "../result.ts";
import { Driver } from "../run/driver.ts";
import { supervise } from "../run/supervise.ts";

/** Items found as they are asked for. The time limit runs from the call that made the listing. */
export interface Listing<Item> extends IterableIterator<Item> {
  /** Whether every item has been yielded. */
  readonly complete: boolean;
  /** The limit that cut the listing short, if one did. */
  readonly stoppedBy: StopReason | undefined;
  /** The work so far. */
  readonly stats: Stats;
}

/** `start` yields the items, and `undefined` to pause. */
export function list<State, Action, Item>(
  problem: Problem<State, Action>,
  limits: Limits,
  start: (driver: Driver<State, Action>) => Generator<Item | undefined, void, undefined>,
): Listing<Item> {
  const driver = new Driver<State, Action>(problem.objective, limits);
  let complete = false;
  function* items(): Generator<Item, void, undefined> {
    for (const item of supervise(problem, driver, () => start(driver))) if (item !== undefined) yield item;
    complete = driver.stoppedBy === undefined;
  }
  return Object.defineProperties(items() as IterableIterator<Item> as Listing<Item>, {
    complete: { get: () => complete },
    stoppedBy: { get: () => driver.stoppedBy },
    stats: { get: () => driver.stats() },
  });
}
