import { casesOf, isInputError, type Puzzle } from "@grid/puzzle";
import plugin from "@grid/sliding-tiles";

/** What the plug-in's errors call a goal that is not in the input. */
const OPTION_NAME = "the option goal";

/** An `InputError` would be blamed on a line of Input. */
function faultOfField(reason: string): Error {
  return new Error(`Goal board: ${reason}`);
}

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
    throw isInputError(error) ? faultOfField(error.reason) : error;
  }
}

/** The same error, blamed on the field if it says that the goal does not fit the board. */
export function blameGoalBoard(error: unknown): unknown {
  const isMisfit = isInputError(error) && error.reason.includes(OPTION_NAME);
  return isMisfit ? faultOfField(error.reason.replace(OPTION_NAME, "it")) : error;
}
