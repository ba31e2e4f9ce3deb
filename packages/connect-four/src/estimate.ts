import { countCells, LEFT_FLOOR, leftOf, RIGHT_FLOOR, rightOf } from "./bitboard.ts";
import { type Board, isFirstToMove } from "./board.ts";

const ROWS_1_3_5 = 0b010101;
const CENTRE = /* @__PURE__ */ leftOf(4);
const MIDDLE_LEFT = CENTRE | /* @__PURE__ */ leftOf(3);
const MIDDLE_RIGHT = /* @__PURE__ */ rightOf(5);
const THREAT = 2;
const THREAT_ON_OWN_ROW = 4;
/** The lead that is rated half a point. */
const HALF_POINT = 16;

/** As the board fills, the odd rows tend to fall to the first player and the even rows to the second. */
function threatPoints(left: number, right: number, isFirst: boolean): number {
  const rows = isFirst ? ROWS_1_3_5 : ROWS_1_3_5 << 1;
  const onOwnRows = countCells(left & (rows * LEFT_FLOOR), right & (rows * RIGHT_FLOOR));
  return THREAT * countCells(left, right) + THREAT_ON_OWN_ROW * onOwnRows;
}

/** The nearer the centre a stone is, the more lines pass through it. */
function stonePoints(left: number, right: number): number {
  return countCells(left & MIDDLE_LEFT, right & MIDDLE_RIGHT) + countCells(left & CENTRE, 0);
}

/** A guess for max, strictly between -1 and 1, so that any win outweighs it. */
export function estimate(board: Board): number {
  const { ownLeft, ownRight } = board;
  const isFirst = isFirstToMove(board);
  const own = threatPoints(board.winsLeft, board.winsRight, isFirst) + stonePoints(ownLeft, ownRight);
  const other =
    threatPoints(board.dangerLeft, board.dangerRight, !isFirst) +
    stonePoints(board.takenLeft ^ ownLeft, board.takenRight ^ ownRight);
  const lead = board.side > 0 ? own - other : other - own;
  return lead / (Math.abs(lead) + HALF_POINT);
}
