import { CELLS, COUNTS, OUTPUT, SIZE, TOP, USEFUL_MOVES } from "./layout";
import { mergesInTwoMoves } from "./two-moves";

/** Bit i is set if cell i of a line is `wanted`. Bits past the line's end are junk. */
function find(line: usize, size: usize, wanted: v128): u64 {
  let found: u64 = 0;
  for (let at: usize = 0; at < size; at += 16) {
    found |= (<u64>i8x16.bitmask(i8x16.eq(v128.load(line + at), wanted))) << (<u64>at);
  }
  return found;
}

/** The merges of `level` tiles that a move along the stored lines makes. */
function mergesAlong(level: u32, size: usize): u32 {
  const wanted = i8x16.splat(<i8>level);
  const onBoard: u64 = ~(<u64>0) >> <u64>(64 - size);
  let merges: u64 = 0;
  for (let line = OUTPUT + CELLS; line < OUTPUT + CELLS + size * size; line += size) {
    let tiles = find(line, size, wanted) & onBoard;
    const gaps = find(line, size, i8x16.splat(0));
    // The sum carries each tile's bit across the gaps after it, onto the next tile.
    for (
      let seconds = ((tiles << 1) + gaps) & tiles;
      seconds !== 0;
      seconds = ((tiles << 1) + gaps) & tiles
    ) {
      tiles &= ~(seconds ^ (seconds - 1));
      merges++;
    }
  }
  return <u32>merges;
}

/** The merges of `level` tiles that a move across the stored lines makes, sixteen columns at a time. */
function mergesAcross(level: u32, size: usize): u32 {
  const wanted = i8x16.splat(<i8>level);
  const zeros = i8x16.splat(0);
  const lanes = i8x16(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15);
  let merges = zeros;
  for (let column: usize = 0; column < size; column += 16) {
    let waiting = zeros;
    let found = zeros;
    for (let at = OUTPUT + CELLS + column; at < OUTPUT + CELLS + size * size; at += size) {
      const cells = v128.load(at);
      const isWanted = i8x16.eq(cells, wanted);
      found = i8x16.sub(found, v128.and(waiting, isWanted));
      waiting = v128.bitselect(i8x16.eq(cells, zeros), isWanted, waiting);
    }
    merges = i8x16.add(merges, v128.and(found, i8x16.lt_s(lanes, i8x16.splat(<i8>(size - column)))));
  }
  const sums = i32x4.extadd_pairwise_i16x8_u(i16x8.extadd_pairwise_i8x16_u(merges));
  return (
    i32x4.extract_lane(sums, 0) +
    i32x4.extract_lane(sums, 1) +
    i32x4.extract_lane(sums, 2) +
    i32x4.extract_lane(sums, 3)
  );
}

/** What the tiles of a level add up to, where a tile of level 0 would be worth 1. */
function worth(level: i32): u64 {
  return level < 1 ? 0 : (<u64>load<u16>(OUTPUT + COUNTS + 2 * level)) << (<u64>level);
}

/** The sum bound, one move ahead. */
function boundAfterMove(movesLeft: i32, size: usize, top: i32): i32 {
  let larger: u64 = 0;
  for (let level = top; level > 0; level--) {
    const target = level + movesLeft;
    const goal: u64 = target < 62 ? (<u64>1) << (<u64>target) : ~(<u64>0);
    if (target <= top) break;
    if (larger >= goal) return target;
    if (larger + worth(level) >= goal) {
      const needed = <u32>((goal - larger) >> <u64>(level + 1));
      if (mergesAcross(level, size) >= needed) return target;
      return load<u8>(OUTPUT + USEFUL_MOVES) === 0b1111 && mergesAlong(level, size) >= needed
        ? target
        : target - 1;
    }
    larger += worth(level);
  }
  return larger === 0 ? top : max(top, min(movesLeft, 63 - <i32>clz(larger)));
}

/** The highest level that OUTPUT may reach, as src/bound.ts explains. */
export function bound(movesLeft: i32): i32 {
  const size = <usize>load<u8>(OUTPUT + SIZE);
  const top = <i32>load<u8>(OUTPUT + TOP);
  const target = boundAfterMove(movesLeft, size, top);
  // After two moves, tiles of this level are too small to be of use, unless they have merged.
  const level = target - movesLeft + 1;
  if (movesLeft < 2 || target === top || level < 1) return target;
  let missing = (<i64>1) << (<i64>target);
  for (let larger = top; larger > level; larger--) missing -= <i64>worth(larger);
  return missing <= 0 || mergesInTwoMoves(level, <u32>(missing >> <i64>(level + 1)), size)
    ? target
    : target - 1;
}
