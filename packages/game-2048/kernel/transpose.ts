import { TURNED_STRIDE } from "./layout";

function zipBytes(rows: usize, stride: usize): v128 {
  const a = v128.load64_zero(rows);
  const b = v128.load64_zero(rows + stride);
  return i8x16.shuffle(a, b, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23);
}

function storeTwoRows(to: usize, rows: v128): void {
  v128.store64_lane(to, rows, 0);
  v128.store64_lane(to, rows, 1, TURNED_STRIDE);
}

/** Stores four columns, given their upper and lower halves. */
function storeFourRows(to: usize, upper: v128, lower: v128): void {
  storeTwoRows(to, v128.shuffle<u32>(upper, lower, 0, 4, 1, 5));
  storeTwoRows(to + 2 * TURNED_STRIDE, v128.shuffle<u32>(upper, lower, 2, 6, 3, 7));
}

/** Transposes cells into `turned`, in 8 × 8 blocks. What lies past the board's edge comes along as junk. */
export function transpose(cells: usize, size: usize, turned: usize): void {
  for (let row: usize = 0; row < size; row += 8) {
    for (let column: usize = 0; column < size; column += 8) {
      const from = cells + row * size + column;
      const to = turned + column * TURNED_STRIDE + row;
      const a = zipBytes(from, size);
      const b = zipBytes(from + 2 * size, size);
      const c = zipBytes(from + 4 * size, size);
      const d = zipBytes(from + 6 * size, size);
      storeFourRows(
        to,
        v128.shuffle<u16>(a, b, 0, 8, 1, 9, 2, 10, 3, 11),
        v128.shuffle<u16>(c, d, 0, 8, 1, 9, 2, 10, 3, 11),
      );
      if (column + 4 >= size) break;
      storeFourRows(
        to + 4 * TURNED_STRIDE,
        v128.shuffle<u16>(a, b, 4, 12, 5, 13, 6, 14, 7, 15),
        v128.shuffle<u16>(c, d, 4, 12, 5, 13, 6, 14, 7, 15),
      );
    }
  }
}
