import type { Board } from "./format.ts";
import { isSolvable } from "./parity.ts";
import { cellDistance } from "./patterns/board-masks.ts";
import { type Goal, turn } from "./position.ts";

const ORDERS: Readonly<Record<Goal, string>> = { "blank-first": "0 1 2 …", "blank-last": "1 2 … 0" };
/** A goal is much nearer if it is at most half as far, and nearer by this many moves. */
const LEAST_LEAD = 4;

/** The Manhattan distance to a goal, or infinity if parity rules the goal out. */
export function distanceTo(goal: Goal, board: Board): number {
  const tiles = goal === "blank-last" ? turn(board.tiles) : board.tiles;
  if (!isSolvable(tiles, board.columns)) return Infinity;
  return tiles.reduce(
    (sum, tile, cell) => sum + (tile === 0 ? 0 : cellDistance(board.columns, tile, cell)),
    0,
  );
}

/** A note for the user, if the board may have been typed for the other goal. */
export function doubtGoal(board: Board, goal: Goal): string | undefined {
  const other = goal === "blank-first" ? "blank-last" : "blank-first";
  const [distance, otherDistance] = [distanceTo(goal, board), distanceTo(other, board)];
  const [inUse, offered] = ([goal, other] as const).map((name) => `${ORDERS[name]} (--goal ${name})`);
  if (distance === Infinity)
    return `this board cannot reach ${inUse}, ${otherDistance === Infinity ? "nor" : "but it can reach"} ${offered}`;
  const isMuchNearer = 2 * otherDistance <= distance && otherDistance + LEAST_LEAD <= distance;
  return isMuchNearer ? `the goal is ${inUse}, but this board looks much nearer to ${offered}` : undefined;
}
