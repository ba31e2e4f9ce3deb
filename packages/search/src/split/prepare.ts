import type { Limits, SolveOptions } from "../options.ts";
import type { Problem } from "../problem.ts";
import { Driver } from "../run/driver.ts";
import { supervise } from "../run/supervise.ts";
import { finishAsync } from "../toolkit/finish.ts";

/** Checks the limits, and runs the problem's `prepare` under them. It returns whether that ran to its end. */
export async function prepare(
  problem: Problem<unknown, unknown>,
  limits: Limits & Pick<SolveOptions, "stopAt" | "stopAtGap">,
): Promise<boolean> {
  const driver = new Driver<unknown, unknown>(problem.objective, { ...limits, strategy: undefined });
  await finishAsync(supervise(problem, driver, function* () {}));
  return driver.stoppedBy === undefined;
}
