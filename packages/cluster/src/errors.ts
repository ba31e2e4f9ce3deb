/** The server or a worker failed. The message never holds a password. */
export class ClusterError extends Error {
  override readonly name: string = "ClusterError";
}

/** A request cannot be met as it stands, such as a job's name with other input. */
export class JobConflictError extends Error {
  override readonly name: string = "JobConflictError";
}
