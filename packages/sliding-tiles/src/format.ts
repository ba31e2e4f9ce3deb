import type { OptionSpecs, SquareFormat } from "@grid/puzzle";
import type { Goal } from "./position.ts";

/** The estimate of the moves left. `"auto"` builds pattern databases only for a board that needs them. */
export type Heuristic = "auto" | "manhattan" | "patterns" | "large-patterns";

export const FORMAT: SquareFormat = {
  minSize: 2,
  maxSize: 5,
  boardPerLine: true,
  check({ numbers }) {
    for (const [index, tile] of numbers.entries()) {
      const isTile = Number.isInteger(tile) && tile >= 0 && tile < numbers.length;
      if (!isTile) return { index, expected: `a tile from 0 to ${numbers.length - 1}` };
      if (numbers.indexOf(tile) < index)
        return { index, expected: "a tile that is not on the board already" };
    }
    return undefined;
  },
};

export const OPTIONS: OptionSpecs<{ goal: Goal; heuristic: Heuristic }> = {
  goal: {
    description: "where the blank belongs",
    default: "blank-first",
    choices: ["blank-first", "blank-last"],
  },
  heuristic: {
    description: "the estimate of the moves left",
    default: "auto",
    choices: ["auto", "manhattan", "patterns", "large-patterns"],
  },
};
