import { ProblemError } from "@grid/search";

/** The error for a position that had moves, and has none when it is asked again. */
export function changedState(): ProblemError {
  return new ProblemError(
    "apply",
    "a position had moves, and now has none. apply() must return a new state, and leave the one that it is given " +
      "as it was. checkGame, or grid check, finds the method that changes it",
  );
}

export function noAverage(): ProblemError {
  return new ProblemError(
    "value",
    "chance leads both to Infinity and to -Infinity, which have no average: use finite values",
  );
}
