import { PACKED, PACKED_STRIDE } from "./layout";

// For each 8-bit mask of occupied cells, the swizzle that gathers them: first to last, or last to first.
const FORWARD: usize = memory.data(256 * 8, 16);
const BACKWARD: usize = memory.data(256 * 8, 16);
const NOWHERE: u8 = 0x80;

memory.fill(FORWARD, NOWHERE, 256 * 8);
memory.fill(BACKWARD, NOWHERE, 256 * 8);
for (let mask: usize = 0; mask < 256; mask++) {
  let count: usize = 0;
  for (let cell: usize = 0; cell < 8; cell++) {
    if (((mask >> cell) & 1) === 0) continue;
    store<u8>(FORWARD + 8 * mask + count, cell);
    store<u8>(BACKWARD + 8 * mask + popcnt(mask) - ++count, cell);
  }
}

/** Appends the tiles among eight cells, and returns where the next go. */
function gather(from: usize, to: usize, swizzles: usize, onBoard: usize): usize {
  const cells = v128.load64_zero(from);
  const mask = <usize>i8x16.bitmask(i8x16.gt_s(cells, i8x16.splat(0))) & onBoard;
  v128.store64_lane(to, i8x16.swizzle(cells, v128.load64_zero(swizzles + 8 * mask)), 0);
  return to + popcnt(mask);
}

/** Closes the gaps of every line, into PACKED. Lines are `stride` apart, and read from the far end if `backward`. */
export function pack(first: usize, stride: isize, size: usize, backward: bool): void {
  const whole = (size - 1) >> 3;
  const rest = size - 8 * whole;
  const swizzles = backward ? BACKWARD : FORWARD;
  const step: isize = backward ? -8 : 8;
  const lastMask: usize = backward ? (0xff00 >> rest) & 0xff : (1 << rest) - 1;
  const zeros = i8x16.splat(0);
  let line = backward ? first + size - 8 : first;
  for (let row = PACKED; row < PACKED + size * PACKED_STRIDE; row += PACKED_STRIDE) {
    let from = line;
    let to = row;
    for (let chunk: usize = 0; chunk < whole; chunk++) {
      to = gather(from, to, swizzles, 0xff);
      from += step;
    }
    to = gather(from, to, swizzles, lastMask);
    v128.store(to, zeros);
    v128.store(to, zeros, 16);
    for (let at: usize = 32; at < size + 2; at += 16) v128.store(to + at, zeros);
    line += stride;
  }
}
