import type { Result, StopReason } from "./result.ts";

/** A problem broke its contract, such as with a `NaN` step. */
export class ProblemError extends Error {
  /** Tells it apart even between copies of this package. */
  override readonly name: string = "ProblemError";
  /** The member of the problem that is at fault. */
  readonly method: string;

  constructor(method: string, message: string) {
    super(message);
    this.method = method;
  }
}

/** A strategy, or a function such as `count`, does not suit the problem. */
export class MisfitError extends Error {
  /** Tells it apart even between copies of this package. */
  override readonly name: string = "MisfitError";
}

/** Thrown by `solveOrThrow` where there is no proven best plan. */
export class UnsolvedError extends Error {
  /** Tells it apart even between copies of this package. */
  override readonly name: string = "UnsolvedError";
  /** How the search ended, with its best plan if it had one. */
  readonly result: Result<unknown, unknown>;

  constructor(result: Result<unknown, unknown>) {
    super([reasonFor(result), ...(result.hints ?? [])].join(". "));
    this.result = result;
  }
}

const LIMITS: Readonly<Record<StopReason, string>> = {
  time: "timeLimitMs was reached",
  nodes: "nodeLimit was reached",
  memory: "memoryLimitBytes was reached",
  signal: "the signal aborted it",
  target: "it stopped at its target",
};

function reasonFor(result: Result<unknown, unknown>): string {
  if (result.status === "infeasible") return "the problem has no solution";
  if (result.unbounded) return "there is no best score: a cycle improves it without end";
  const why = result.stoppedBy ? LIMITS[result.stoppedBy] : `${result.strategy} is not exact`;
  return `the search ${"score" in result ? `found a score of ${result.score}, but no proof` : "found no plan"}: ${why}`;
}
