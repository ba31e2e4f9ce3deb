import type { Limits, SolveOptions } from "../options.ts";
import type { Problem } from "../problem.ts";
import { LimitKeeper } from "../run/limit-keeper.ts";
import { supervise } from "../run/supervise.ts";
import { finishAsync } from "../toolkit/finish.ts";

/** Checks the limits, and runs the problem's `prepare` under them. It returns whether that ran to its end. */
export async function prepare(
  problem: Problem<unknown, unknown>,
  limits: Limits & Pick<SolveOptions, "stopAt" | "stopAtGap">,
): Promise<boolean> {
  const options = { ...limits, strategy: undefined };
  const keeper = new LimitKeeper(options);
  await finishAsync(supervise(problem, keeper, function* () {}));
  return keeper.stoppedBy === undefined;
}
