import type { Board } from "./format.ts";
import { isSolvable } from "./parity.ts";
import { cellDistance } from "./patterns/board-masks.ts";
import type { Goal } from "./position.ts";

const ORDERS: Readonly<Record<Goal, string>> = { "blank-first": "0 1 2 …", "blank-last": "1 2 … 0" };
/** A goal is much nearer if it is at most half as far, and nearer by this many moves. */
const LEAST_LEAD = 4;

export function isNamed(goal: unknown): goal is Goal {
  return goal === "blank-first" || goal === "blank-last";
}

export function namedGoal(goal: Goal, cells: number): number[] {
  return Array.from({ length: cells }, (_, cell) => (goal === "blank-last" ? (cell + 1) % cells : cell));
}

/** The Manhattan distance to a goal, or infinity if parity rules the goal out. */
export function distanceTo(goal: readonly number[], { columns, tiles }: Board): number {
  if (!isSolvable(tiles, goal, columns)) return Infinity;
  return tiles.reduce(
    (sum, tile, cell) => sum + (tile === 0 ? 0 : cellDistance(columns, goal.indexOf(tile), cell)),
    0,
  );
}

/** A note for the user, if the board may have been typed for the other goal. */
export function doubtGoal(board: Board, goal: Goal): string | undefined {
  const other = goal === "blank-first" ? "blank-last" : "blank-first";
  const [distance, otherDistance] = ([goal, other] as const).map((name) =>
    distanceTo(namedGoal(name, board.tiles.length), board),
  );
  const [inUse, offered] = ([goal, other] as const).map((name) => `${ORDERS[name]} (--goal ${name})`);
  if (distance === Infinity)
    return `this board cannot reach ${inUse}, ${otherDistance === Infinity ? "nor" : "but it can reach"} ${offered}`;
  const isMuchNearer = 2 * otherDistance <= distance && otherDistance + LEAST_LEAD <= distance;
  return isMuchNearer ? `the goal is ${inUse}, but this board looks much nearer to ${offered}` : undefined;
}
