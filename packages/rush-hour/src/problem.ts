import { InputError, readLetters } from "@grid/puzzle";
import type { Problem } from "@grid/search";
import { FORMAT, SIZE } from "./format.ts";
import { Lot, PLACES } from "./lot.ts";

/** A position. */
export interface Traffic {
  /** Each vehicle's place in its lane, as one digit of a number. */
  readonly code: number;
  /** The board as 36 characters, with `.` for an empty cell. */
  board(): string;
}

/**
 * The fewest moves that bring the red car, `A`, to the right edge. `board` is 36 characters, or six rows.
 * An action is a vehicle and a distance, such as `B+2` (right or down) or `C-1`.
 */
export function rushHour(board: string | readonly string[]): Problem<Traffic, string> {
  const lot = new Lot(readLetters(typeof board === "string" ? board : board.join("\n"), FORMAT));
  const draw = function (this: Traffic): string {
    return lot.draw(this.code);
  };
  const exit = SIZE - lot.vehicles[0].length;
  return {
    objective: "minimize",
    initial: {
      code: lot.vehicles.reduce((code, { start }, index) => code + start * PLACES ** index, 0),
      board: draw,
    },
    actions: ({ code }) => lot.moves(code),
    apply({ code }, move) {
      const change = lot.changes.get(move);
      if (change === undefined) throw new InputError({ expected: "a move such as B+2", found: move });
      return { code: code + change, board: draw };
    },
    isGoal: ({ code }) => code - PLACES * Math.floor(code / PLACES) === exit,
    key: ({ code }) => code,
    bound: ({ code }) => lot.leastMoves(code),
  };
}
