/** A request cannot be met as it stands, such as a job's name with other input. */
export class JobConflictError extends Error {
  /** Tells it apart even between copies of this package. */
  override readonly name: string = "JobConflictError";
}
