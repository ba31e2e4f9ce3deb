import { COLUMNS, countCells, leftOf, leftThreats, rightOf, rightThreats } from "./bitboard.ts";
import { type Board, isFull, isOver } from "./board.ts";
import { NO_COLUMNS } from "./column-list.ts";

const CENTRE_FIRST: readonly number[] = [4, 3, 5, 2, 6, 1, 7];
const LEFTS = /* @__PURE__ */ Int32Array.from(CENTRE_FIRST, leftOf);
const RIGHTS = /* @__PURE__ */ Int32Array.from(CENTRE_FIRST, rightOf);
const COLUMN_BITS = 3;
const COLUMN_MASK = 0b111;
/** The moves being sorted, each as [ threats | column: 3 bits ]. */
const ranked = /* @__PURE__ */ new Int32Array(COLUMNS);

/** The columns that may be played, centre first. */
export function legalColumns(board: Board): readonly number[] {
  let list = NO_COLUMNS;
  if (!isOver(board)) for (const column of CENTRE_FIRST) if (!isFull(board, column)) list = list.and(column);
  return list.columns;
}

/** The columns worth a search: first those that leave the mover the most threats, and among equals the centre. */
export function promisingColumns(board: Board): readonly number[] {
  const { worthLeft, worthRight, ownLeft, ownRight, takenLeft, takenRight } = board;
  let count = 0;
  for (let index = 0; index < COLUMNS; index++) {
    const stoneLeft = worthLeft & LEFTS[index];
    const stoneRight = worthRight & RIGHTS[index];
    if ((stoneLeft | stoneRight) === 0) continue;
    const column = CENTRE_FIRST[index];
    if (stoneLeft === worthLeft && stoneRight === worthRight) return NO_COLUMNS.and(column).columns;
    const left = ownLeft | stoneLeft;
    const right = ownRight | stoneRight;
    const threats = countCells(
      leftThreats(left, right) & ~takenLeft,
      rightThreats(left, right) & ~takenRight,
    );
    let at = count++;
    for (; at > 0 && ranked[at - 1] >> COLUMN_BITS < threats; at--) ranked[at] = ranked[at - 1];
    ranked[at] = (threats << COLUMN_BITS) | column;
  }
  let list = NO_COLUMNS;
  for (let at = 0; at < count; at++) list = list.and(ranked[at] & COLUMN_MASK);
  return list.columns;
}
