import { casesOf, isInputError, type Puzzle } from "@grid/puzzle";
import plugin from "@grid/sliding-tiles";

/** The rows of the field "Goal board", unless it is empty. It is read as Input is, but "/" parts its rows. */
export function readGoalBoard(field: unknown = ""): number[][] | undefined {
  const text = String(field).trim().replaceAll("/", "\n");
  if (text === "") return undefined;
  try {
    const rows = casesOf(plugin as unknown as Puzzle, text)[0]
      .text.trim()
      .split("\n");
    return rows.map((row) => row.split(" ").map(Number));
  } catch (error) {
    // An `InputError` would be blamed on a line of Input.
    throw isInputError(error) ? new Error(`Goal board: ${error.reason}`) : error;
  }
}
