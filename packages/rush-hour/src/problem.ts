import { InputError } from "@grid/puzzle";
import type { Problem } from "@grid/search";
import { SIZE } from "./format.ts";
import { Lot, PLACES } from "./lot.ts";
import { readBoard } from "./read-boards.ts";
import { chooseRedCar } from "./red-car.ts";

/** A position. */
export interface Traffic {
  /** Each vehicle's place in its lane, as one digit of a number. */
  readonly code: number;
  /** The letter of the red car. Default: `A`. */
  readonly red?: string;
  /** The board as 36 characters, with `.` for an empty cell. */
  board(): string;
}

/** Options of {@link rushHour}. */
export interface RushHourOptions {
  /** The letter of the red car. Default: `A`, unless the third row holds one of `X`, `R` and `r` in its place. */
  readonly red?: string;
  /** Is told which car was taken for the red one, where that is not plain. Default: nobody is. */
  readonly note?: (text: string) => void;
}

/**
 * The fewest moves that bring the red car to the right edge. `board` is 36 characters, or six rows.
 * An action is a vehicle and a distance, such as `B+2` (right or down) or `C-1`.
 */
export function rushHour(
  board: string | readonly string[],
  options?: RushHourOptions,
): Problem<Traffic, string>;
/** The same with no options, which suits `boards.map(rushHour)`. */
export function rushHour(board: string | readonly string[]): Problem<Traffic, string>;
export function rushHour(
  board: string | readonly string[],
  options: RushHourOptions = {},
): Problem<Traffic, string> {
  const cells = readBoard(typeof board === "string" ? board : board.join("\n"));
  const { red, doubt } = chooseRedCar(cells, options.red);
  if (doubt) options.note?.(doubt);
  const lot = new Lot(cells, red);
  const draw = function (this: Traffic): string {
    return lot.draw(this.code);
  };
  const exit = SIZE - lot.vehicles[0].length;
  return {
    objective: "minimize",
    initial: {
      code: lot.vehicles.reduce((code, { start }, index) => code + start * PLACES ** index, 0),
      red,
      board: draw,
    },
    actions: ({ code }) => lot.moves(code),
    apply({ code }, move) {
      const change = lot.changes.get(move);
      if (change === undefined) throw new InputError({ expected: "a move such as B+2", found: move });
      return { code: code + change, red, board: draw };
    },
    isGoal: ({ code }) => code - PLACES * Math.floor(code / PLACES) === exit,
    key: ({ code }) => code,
    bound: ({ code }) => lot.leastMoves(code),
  };
}
