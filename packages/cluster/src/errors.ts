/** The server or a worker failed. The message never holds a password. */
export class ClusterError extends Error {
  /** Tells it apart even between copies of this package. */
  override readonly name: string = "ClusterError";
}

export { JobConflictError } from "@grid/parallel/internal";
