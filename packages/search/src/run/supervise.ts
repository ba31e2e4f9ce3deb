import type { Problem } from "../problem.ts";
import { Halt } from "../toolkit/halt.ts";
import type { LimitKeeper } from "./limit-keeper.ts";

/**
 * Prepares the problem and runs the work, checking the limits at each yield. It returns what the work
 * returns, or `undefined` if a limit ended it. `before` runs whatever the limits.
 */
export function* supervise<State, Action, Item, End>(
  problem: Pick<Problem<State, Action>, "prepare">,
  keeper: LimitKeeper,
  start: () => Generator<Item | undefined, End, undefined>,
  before?: () => void,
): Generator<Item | undefined, End | undefined, undefined> {
  const { clock } = keeper;
  let work: Generator<Item | undefined, End | undefined, undefined> | undefined;
  try {
    before?.();
    keeper.checkpoint();
    const limits = { memoryLimitBytes: keeper.memory.limit, timeLimitMs: keeper.timeLimitMs };
    for (const preparing of problem.prepare?.(limits) ?? []) {
      keeper.preparing = preparing ?? keeper.preparing;
      if (clock.isStepOver()) {
        yield;
        clock.startStep();
      }
      keeper.checkpoint();
    }
    keeper.preparing = undefined;
    work = start();
    for (;;) {
      const step = work.next();
      if (step.done) return step.value;
      if (step.value !== undefined || clock.isStepOver()) {
        yield step.value;
        clock.startStep();
      }
      keeper.checkpoint();
    }
  } catch (thrown) {
    if (!(thrown instanceof Halt)) throw thrown;
    keeper.stoppedBy = thrown.reason;
    return undefined;
  } finally {
    work?.return(undefined);
  }
}
