import type { ProblemError } from "@grid/search";

/** Recognises a `ProblemError`, even one from another copy of the engine. */
export function isProblemError(error: unknown): error is ProblemError {
  return error instanceof Error && error.name === "ProblemError" && "method" in error;
}
