import type { Limits } from "../options.ts";
import type { Problem } from "../problem.ts";
import type { Stats, StopReason } from "../result.ts";
import { Driver } from "../run/driver.ts";
import { supervise } from "../run/supervise.ts";
import { finish, finishAsync } from "../toolkit/finish.ts";

/** Items found as they are asked for. The time limit runs from the call that made the listing. */
export interface Listing<Item> extends IterableIterator<Item> {
  /** Whether every item has been yielded. */
  readonly complete: boolean;
  /** The limit that cut the listing short, if one did. */
  readonly stoppedBy: StopReason | undefined;
  /** The work so far. */
  readonly stats: Stats;
}

/** `start` yields the items, and `undefined` to pause. With `for await`, the event loop keeps turning. */
export function list<State, Action, Item>(
  problem: Problem<State, Action>,
  limits: Limits,
  start: (driver: Driver<State, Action>) => Generator<Item | undefined, void, undefined>,
): Listing<Item> & AsyncIterable<Item> {
  const driver = new Driver<State, Action>(problem.objective, limits);
  const steps = supervise(problem, driver, () => start(driver));
  let complete = false;
  /** Pauses until the next item, and returns it. */
  function* nextItem(): Generator<undefined, Item | undefined, undefined> {
    for (let step = steps.next(); !step.done; step = steps.next()) {
      if (step.value !== undefined) return step.value;
      yield;
    }
    complete = driver.stoppedBy === undefined;
    return undefined;
  }
  function* items(): Generator<Item, void, undefined> {
    for (let item = finish(nextItem()); item !== undefined; item = finish(nextItem())) yield item;
  }
  async function* asyncItems(): AsyncGenerator<Item, void, undefined> {
    for (let item = await finishAsync(nextItem()); item !== undefined; item = await finishAsync(nextItem()))
      yield item;
  }
  return Object.defineProperties(items() as IterableIterator<Item> as Listing<Item> & AsyncIterable<Item>, {
    complete: { get: () => complete },
    stoppedBy: { get: () => driver.stoppedBy },
    stats: { get: () => driver.stats() },
    [Symbol.asyncIterator]: { value: asyncItems },
  });
}
