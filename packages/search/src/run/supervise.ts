import type { Problem } from "../problem.ts";
import { Halt } from "../toolkit/halt.ts";
import type { Driver } from "./driver.ts";

/**
 * Prepares the problem and runs the work, checking the limits at each yield. It returns what the work
 * returns, or `undefined` if a limit ended it. `before` runs whatever the limits.
 */
export function* supervise<State, Action, Item, End>(
  problem: Pick<Problem<State, Action>, "prepare">,
  driver: Driver<State, Action>,
  start: () => Generator<Item | undefined, End, undefined>,
  before?: () => void,
): Generator<Item | undefined, End | undefined, undefined> {
  let work: Generator<Item | undefined, End | undefined, undefined> | undefined;
  try {
    before?.();
    driver.checkpoint();
    const limits = { memoryLimitBytes: driver.memory.limit, timeLimitMs: driver.timeLimitMs };
    for (const preparing of problem.prepare?.(limits) ?? []) {
      driver.preparing = preparing ?? driver.preparing;
      yield;
      driver.checkpoint();
    }
    driver.preparing = undefined;
    work = start();
    for (;;) {
      const step = work.next();
      if (step.done) return step.value;
      yield step.value;
      driver.checkpoint();
    }
  } catch (thrown) {
    if (!(thrown instanceof Halt)) throw thrown;
    driver.stoppedBy = thrown.reason;
    return undefined;
  } finally {
    work?.return(undefined);
  }
}
