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
