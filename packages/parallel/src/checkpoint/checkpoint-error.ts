/** A checkpoint cannot be used: it is damaged, of another search, in use, or cannot be written. The file is as it was. */
export class CheckpointError extends Error {
  /** Tells it apart even between copies of this package. */
  override readonly name: string = "CheckpointError";
}
