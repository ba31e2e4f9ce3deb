import { checkRows } from "@grid/puzzle";
import type { Problem } from "@grid/search";
import { FORMAT } from "./format.ts";
import { Rules } from "./rules.ts";
import { cellCount, type Sea } from "./sea.ts";

/**
 * The most that the shark can eat. `rows` is N rows, N from 2 to 16, each of N pairs `fish, direction`:
 * as 2N numbers, or as N arrays of two. An action is the number of the fish eaten. The first fish is no
 * action, but counts in the score.
 */
export function teenShark(rows: readonly (readonly (number | readonly number[])[])[]): Problem<Sea, number> {
  const { size, numbers } = checkRows(
    rows.map((row) => row.flat()),
    FORMAT,
  );
  const rules = new Rules(size);
  const firstFish = numbers[0];
  return {
    objective: "maximize",
    initial: rules.start(numbers),
    actions: (sea) => rules.prey(sea),
    apply: (sea, fish, spare) => rules.hunt(sea, fish, spare),
    isGoal: (sea) => rules.prey(sea).length === 0,
    step: (_, fish) => fish,
    value: () => firstFish,
    key: (sea) => sea.subarray(0, 2 * cellCount(sea)),
    bound: (sea) => firstFish + rules.uneaten(sea),
  };
}
