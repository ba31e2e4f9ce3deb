import { isInputError } from "@grid/puzzle";
import { BAD_INPUT, BROKEN } from "./exit-status.ts";
import { note } from "./terminal/output.ts";

/** An error whose message is all that the user needs. */
export class Failure extends Error {
  override readonly name: string = "Failure";
  readonly status: number;

  constructor(message: string, status: number = BAD_INPUT) {
    super(message);
    this.status = status;
  }
}

/** Every file of the bundle is in one folder. */
const OWN_FOLDER = import.meta.dirname;

/** Recognises a `Failure`, even one that was thrown on another thread or machine. */
function isFailure(error: unknown): error is Failure {
  return (
    error instanceof Error && error.name === "Failure" && "status" in error && Number.isInteger(error.status)
  );
}

const NOT_THE_USERS =
  /node:|node_modules[\\/](?:jiti|piscina|@grid)[\\/]|[\\/]packages[\\/][\w-]+[\\/]dist[\\/]/;

/** The frames of a stack trace that are in the user's own code. */
function usersFrames(error: Error): string[] {
  const isOurs = (frame: string): boolean => NOT_THE_USERS.test(frame) || frame.includes(OWN_FOLDER);
  return (error.stack ?? "").split("\n").filter((frame) => /^\s+at .*:\d+/.test(frame) && !isOurs(frame));
}

/** What a piece threw, if that is why a job failed. Any other cause has only the frames of the server's client. */
function thrownOnWorker({ message, cause }: Error): unknown {
  return /^a piece of the job .* keeps failing: /.test(message) ? cause : undefined;
}

/** Prints what went wrong, and returns the exit status. `source` names the input, and `puzzle` the plug-in. */
export function report(
  error: unknown,
  { source, puzzle }: { source?: string; puzzle?: string } = {},
): number {
  if (isFailure(error)) {
    note(error.message);
    return error.status;
  }
  if (isInputError(error)) {
    note(source === undefined ? error.message : `${source}${error.line ? "," : ":"} ${error.message}`);
    return BAD_INPUT;
  }
  const { name, message } = error instanceof Error ? error : { name: "Error", message: String(error) };
  if (name === "MisfitError" || name === "JobConflictError" || name === "CheckpointError") {
    note(message);
    return BAD_INPUT;
  }
  const isPlain = name === "Error" || name === "ProblemError" || name === "ClusterError";
  const where = puzzle === undefined || name === "ClusterError" ? "" : `${puzzle} failed: `;
  const thrown = name === "ClusterError" ? thrownOnWorker(error as Error) : error;
  const frames = thrown instanceof Error ? usersFrames(thrown) : [];
  note([`${where}${isPlain ? "" : `${name}: `}${message}`, ...frames].join("\n"));
  return BROKEN;
}
