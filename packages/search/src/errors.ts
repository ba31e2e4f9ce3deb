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

/** A value as a message shows it. */
export function describe(value: unknown): string {
  if (typeof value === "string") return JSON.stringify(value);
  if (typeof value === "bigint") return `${value}n`;
  if (typeof value === "function") return "a function";
  if (Array.isArray(value)) return "an array";
  return typeof value === "object" && value !== null ? "an object" : String(value);
}

export function badResult(method: string, expected: string, found: unknown): ProblemError {
  return new ProblemError(method, `${method}() must return ${expected}, but returned ${describe(found)}`);
}

export function badOption(name: string, expected: string, found: unknown): RangeError {
  return new RangeError(`${name} must be ${expected}, but is ${describe(found)}`);
}
