import {
  CELLS,
  COUNTS,
  INPUT,
  LAST_MOVE,
  OUTPUT,
  PACKED,
  PACKED_STRIDE,
  SIZE,
  TOP,
  TURNED,
  TURNED_STRIDE,
  USEFUL_MOVES,
} from "./layout";
import { pack } from "./pack";
import { transpose } from "./transpose";

let isTurned = false;

/** Copies at least `size` bytes. The next line overwrites what spills over. */
function copyLine(to: usize, from: usize, size: usize): void {
  v128.store(to, v128.load(from));
  v128.store(to, v128.load(from, 16), 16);
  for (let at: usize = 32; at < size; at += 16) v128.store(to + at, v128.load(from + at));
}

function pairsAmong16(at: usize): u64 {
  const tiles = v128.load(at);
  return <u64>i8x16.bitmask(v128.and(i8x16.eq(tiles, v128.load(at, 1)), i8x16.gt_s(tiles, i8x16.splat(0))));
}

/** Bit i is set if tiles i and i + 1 of a packed line are equal. */
function pairsIn(line: usize, size: usize): u64 {
  let pairs = pairsAmong16(line) | (pairsAmong16(line + 16) << 16);
  for (let at: usize = 32; at < size; at += 16) pairs |= pairsAmong16(line + at) << (<u64>at);
  return pairs;
}

function addCount(level: usize, change: i32): void {
  store<u16>(OUTPUT + COUNTS + 2 * level, load<u16>(OUTPUT + COUNTS + 2 * level) + change);
}

/** Merges the packed lines into OUTPUT, and works out which moves are useful next: see src/useful-moves.ts. */
function merge(direction: u32, size: usize): void {
  let top = <u32>load<u8>(OUTPUT + TOP);
  let canRepeat = false;
  let isLopsided = false;
  let to = OUTPUT + CELLS;
  for (let line = PACKED; line < PACKED + size * PACKED_STRIDE; line += PACKED_STRIDE) {
    copyLine(to, line, size);
    let merged: usize = 0;
    for (let pairs = pairsIn(line, size); pairs !== 0; merged++) {
      const at = <usize>ctz(pairs);
      pairs &= ~((<u64>3) << (<u64>at));
      const level = <u32>load<u8>(line + at);
      const after = <u32>load<u8>(line + at, 2);
      const afterStays = after !== <u32>load<u8>(line + at, 3);
      const cell = to + at - merged;
      isLopsided |= (after === level) & afterStays;
      canRepeat |=
        ((after === level + 1) & afterStays) | ((at > 0) & (<u32>load<u8>(cell - 1) === level + 1));
      store<u8>(cell, level + 1);
      copyLine(cell + 1, line + at + 2, size);
      addCount(level, -2);
      addCount(level + 1, 1);
      top = max(top, level + 1);
    }
    to += size;
  }
  v128.store(to, i8x16.splat(0));

  let useful: u32 = direction < 2 ? 0b1100 : 0b0011;
  if (isLopsided) useful |= 1 << (direction ^ 1);
  if (canRepeat && (isLopsided || (direction & 1) === 0)) useful |= 3 << (direction & 2);
  store<u8>(OUTPUT + LAST_MOVE, direction);
  store<u8>(OUTPUT + USEFUL_MOVES, useful);
  store<u8>(OUTPUT + TOP, top);
}

/** Moves INPUT into OUTPUT. `isNew` says that INPUT has changed since the last call. */
export function move(direction: u32, isNew: bool): void {
  const size = <usize>load<u8>(INPUT + SIZE);
  const last = <u32>load<u8>(INPUT + LAST_MOVE);
  if (isNew) isTurned = false;
  for (let at: usize = 0; at < CELLS; at += 16) v128.store(OUTPUT + at, v128.load(INPUT + at));

  if ((direction ^ last) < 2) pack(INPUT + CELLS, size, size, direction !== last);
  else {
    if (!isTurned) transpose(INPUT + CELLS, size, TURNED);
    isTurned = true;
    // The input's lines run from the edge that it was moved towards, so the transposed ones may be in reverse order.
    if ((last & 1) === 0) pack(TURNED, TURNED_STRIDE, size, (direction & 1) !== 0);
    else pack(TURNED + (size - 1) * TURNED_STRIDE, -(<isize>TURNED_STRIDE), size, (direction & 1) !== 0);
  }
  merge(direction, size);
}
