import {
  beneath,
  columnOfFirst,
  countCells,
  hasFour,
  LEFT_CELLS,
  LEFT_FLOOR,
  RIGHT_CELLS,
  RIGHT_FLOOR,
} from "./bitboard.ts";
import type { Board } from "./board.ts";

const ROWS_2_4_6 = 0b101010;
const EVEN_LEFT = ROWS_2_4_6 * LEFT_FLOOR;
const EVEN_RIGHT = ROWS_2_4_6 * RIGHT_FLOOR;

/**
 * The most that the side to move can score if its opponent only follows up, or `best` if that shows nothing.
 *
 * The follower pairs off the empty cells, and answers each move with its partner. It pairs each cell of an even row
 * with the one beneath, and so gets it. Playable cells that are left over pair with each other, and count as the
 * mover's. An odd number of cells cannot be paired, unless the game is sure to end in one column: there the follower
 * takes the odd rows, up to a threat of its own.
 */
export function bestAgainstFollowUp(board: Board, best: number): number {
  const { takenLeft, takenRight, ownLeft, ownRight, dangerLeft, dangerRight } = board;
  const emptyLeft = LEFT_CELLS ^ takenLeft;
  const emptyRight = RIGHT_CELLS ^ takenRight;
  const raisedLeft = emptyLeft & (emptyLeft << 1);
  const raisedRight = emptyRight & (emptyRight << 1);
  let claimedLeft = raisedLeft & EVEN_LEFT;
  let claimedRight = raisedRight & EVEN_RIGHT;
  if ((board.empty & 1) === 1) {
    const oddLeft = dangerLeft & raisedLeft & ~EVEN_LEFT;
    const oddRight = dangerRight & raisedRight & ~EVEN_RIGHT;
    if (oddLeft !== 0) claimedLeft ^= raisedLeft & columnOfFirst(oddLeft);
    else if (oddRight !== 0) claimedRight ^= raisedRight & columnOfFirst(oddRight);
    else return best;
  }

  // The follower wins at any threat that it claims, so nothing above one is ever played.
  const reachLeft = beneath(dangerLeft & claimedLeft, LEFT_FLOOR);
  const reachRight = beneath(dangerRight & claimedRight, RIGHT_FLOOR);
  const moverLeft = ownLeft | (emptyLeft & reachLeft & ~claimedLeft);
  const moverRight = ownRight | (emptyRight & reachRight & ~claimedRight);
  if (hasFour(moverLeft, moverRight)) return best;
  const outOfReach = countCells(emptyLeft & ~reachLeft, emptyRight & ~reachRight);
  if (outOfReach > 0) return -1 - ((outOfReach - 1) >> 1);
  return hasFour((takenLeft ^ ownLeft) | claimedLeft, (takenRight ^ ownRight) | claimedRight) ? -1 : 0;
}
