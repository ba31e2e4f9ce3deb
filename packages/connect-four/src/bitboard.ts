// A set of cells is 49 bits in two halves, each a small integer to V8. A column has seven bits, bottom first.
// The seventh stays empty, so that no line wraps into the next column.
//
//            left half        right half
//   row 6    5 12 19 26       5 12 19
//     …
//   row 1    0  7 14 21       0  7 14
//   column   1  2  3  4       5  6  7
export const COLUMNS = 7;
export const ROWS = 6;
export const CELLS: number = COLUMNS * ROWS;
export const LEFT_BITS = 28;

const STRIDE = 7;
const LEFT_COLUMNS = 4;
const COLUMN = 0b111111;
export const LEFT_FLOOR = 0x204081;
export const RIGHT_FLOOR = 0x4081;
export const LEFT_CELLS: number = COLUMN * LEFT_FLOOR;
export const RIGHT_CELLS: number = COLUMN * RIGHT_FLOOR;

/** The cells of a column, from 1, that lie in the left half. */
export function leftOf(column: number): number {
  return column <= LEFT_COLUMNS ? COLUMN << (STRIDE * (column - 1)) : 0;
}

export function rightOf(column: number): number {
  return column > LEFT_COLUMNS ? COLUMN << (STRIDE * (column - 1 - LEFT_COLUMNS)) : 0;
}

export function countCells(left: number, right: number): number {
  const leftPairs = left - ((left >> 1) & 0x55555555);
  const rightPairs = right - ((right >> 1) & 0x55555555);
  const nibbles =
    (leftPairs & 0x33333333) +
    ((leftPairs >> 2) & 0x33333333) +
    (rightPairs & 0x33333333) +
    ((rightPairs >> 2) & 0x33333333);
  return Math.imul((nibbles & 0x0f0f0f0f) + ((nibbles >> 4) & 0x0f0f0f0f), 0x01010101) >> 24;
}

// Neighbours along a line lie `way` bits apart: 6 going down to the right, 7 across, and 8 going up.

function leftThreatsAlong(left: number, right: number, way: number): number {
  const before = left << way;
  const after = (left >> way) | (right << (LEFT_BITS - way));
  const secondAfter = (left >> (2 * way)) | (right << (LEFT_BITS - 2 * way));
  const thirdAfter = (left >> (3 * way)) | (right << (LEFT_BITS - 3 * way));
  return (
    (before & (left << (2 * way)) & ((left << (3 * way)) | after)) |
    (after & secondAfter & (thirdAfter | before))
  );
}

/** No cell of this half has three more to its right. */
function rightThreatsAlong(left: number, right: number, way: number): number {
  const before = (right << way) | (left >> (LEFT_BITS - way));
  const secondBefore = (right << (2 * way)) | (left >> (LEFT_BITS - 2 * way));
  const thirdBefore = left >> (LEFT_BITS - 3 * way);
  const after = right >> way;
  return before & ((secondBefore & (thirdBefore | after)) | (after & (right >> (2 * way))));
}

/** The cells of the left half, taken or not, that would complete four of these stones. */
export function leftThreats(left: number, right: number): number {
  const upright = (left << 1) & (left << 2) & (left << 3);
  const others =
    leftThreatsAlong(left, right, 6) | leftThreatsAlong(left, right, 7) | leftThreatsAlong(left, right, 8);
  return (upright | others) & LEFT_CELLS;
}

export function rightThreats(left: number, right: number): number {
  const upright = (right << 1) & (right << 2) & (right << 3);
  const others =
    rightThreatsAlong(left, right, 6) | rightThreatsAlong(left, right, 7) | rightThreatsAlong(left, right, 8);
  return (upright | others) & RIGHT_CELLS;
}

function foursAlong(left: number, right: number, way: number): number {
  const leftPairs = left & ((left >> way) | (right << (LEFT_BITS - way)));
  const rightPairs = right & (right >> way);
  // Every such line starts in the left half.
  return leftPairs & ((leftPairs >> (2 * way)) | (rightPairs << (LEFT_BITS - 2 * way)));
}

/** Whether four of these cells lie in a line. */
export function hasFour(left: number, right: number): boolean {
  if ((foursAlong(left, right, 7) | foursAlong(left, right, 6) | foursAlong(left, right, 8)) !== 0)
    return true;
  const leftPairs = left & (left >> 1);
  const rightPairs = right & (right >> 1);
  return ((leftPairs & (leftPairs >> 2)) | (rightPairs & (rightPairs >> 2))) !== 0;
}

/** In each column of a half, the cells beneath the lowest of these, or all six if it has none. */
export function beneath(cells: number, floor: number): number {
  const stops = cells | (floor << ROWS);
  return (stops - floor) & ~stops;
}

/** The whole column of the first of a half's cells. */
export function columnOfFirst(cells: number): number {
  const bit = 31 - Math.clz32(cells & -cells);
  return COLUMN << (bit - (bit % STRIDE));
}
