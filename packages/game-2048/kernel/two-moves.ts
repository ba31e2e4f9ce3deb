import {
  CELLS,
  LAST_MOVE,
  OUTPUT,
  OUTPUT_TURNED,
  PACKED,
  PACKED_STRIDE,
  TURNED_STRIDE,
  USEFUL_MOVES,
} from "./layout";
import { pack } from "./pack";
import { transpose } from "./transpose";

// Counts the merges of one level's tiles over two moves, without making either. A line is a set of bits, one for
// each cell, and the two moves along an axis share all but the end that the line comes to rest against.
//
//   packed line    4 4 8 2 8 . .
//   firsts         1 0 0 0 0          the first tile of each pair that merges
//   eights after   1 1 0 1            and, for the other move, shifted up against the far edge

const EVEN: u64 = ((<u64>0x55555555) << 32) | 0x55555555;
const TOWARDS_START: u32 = 1;
const TOWARDS_END: u32 = 2;

function bitsOf(low: v128, high: v128): u64 {
  return <u64>(<u32>(i8x16.bitmask(low) | (i8x16.bitmask(high) << 16)));
}

/** Of the places where a tile equals the next, those where the two merge: every other one of each run. */
function firstsOf(pairs: u64): u64 {
  const evenRuns = pairs & ~(pairs + (pairs & ~(pairs << 1) & EVEN));
  return (evenRuns & EVEN) | (pairs & ~evenRuns & ~EVEN);
}

/** The same from the far end, which differs in the runs whose last pair is among `leftOver`. */
function firstsFromEnd(pairs: u64, firsts: u64, leftOver: u64): u64 {
  for (; leftOver !== 0; leftOver &= leftOver - 1) {
    const upToEnd = leftOver ^ (leftOver - 1);
    const start = 63 - clz(pairs & ~(pairs << 1) & upToEnd);
    firsts ^= upToEnd & (~(<u64>0) << start);
  }
  return firsts;
}

/** Where a line has the wanted level once its pairs have merged. `halves` are the tiles one level below. */
function wantedAfter(wanted: u64, halves: u64, firsts: u64): u64 {
  let after: u64 = 0;
  for (let tiles = (wanted & ~firsts & ~(firsts << 1)) | (halves & firsts); tiles !== 0; tiles &= tiles - 1) {
    const tile = tiles & -tiles;
    after |= tile >> popcnt(firsts & (tile - 1));
  }
  return after;
}

/** The most merges of `level` tiles in a move along the lines, in one of `senses`, and any move after it. */
function mostMerges(first: usize, stride: usize, size: usize, level: u32, senses: u32): u32 {
  const wantedLevel = i8x16.splat(<i8>level);
  const halfLevel = i8x16.splat(<i8>(level - 1));
  const zeros = i8x16.splat(0);
  const onBoard: u64 = ~(<u64>0) >> <u64>(64 - size);
  let atOnce: u64 = 0;
  // For each sense: the merges of a second move along the lines and across them, and the tiles that await a partner.
  let alongStart: u64 = 0;
  let acrossStart: u64 = 0;
  let waitingStart: u64 = 0;
  let alongEnd: u64 = 0;
  let acrossEnd: u64 = 0;
  let waitingEnd: u64 = 0;
  for (let line = first; line < first + size * stride; line += stride) {
    let tiles: u64 = 0;
    let pairs: u64 = 0;
    let wanted: u64 = 0;
    let halves: u64 = 0;
    for (let at: usize = 0; at < size; at += 32) {
      const low = v128.load(line + at);
      const high = v128.load(line + at, 16);
      tiles |= bitsOf(i8x16.gt_s(low, zeros), i8x16.gt_s(high, zeros)) << (<u64>at);
      pairs |=
        bitsOf(i8x16.eq(low, v128.load(line + at, 1)), i8x16.eq(high, v128.load(line + at, 17))) << (<u64>at);
      wanted |= bitsOf(i8x16.eq(low, wantedLevel), i8x16.eq(high, wantedLevel)) << (<u64>at);
      halves |= bitsOf(i8x16.eq(low, halfLevel), i8x16.eq(high, halfLevel)) << (<u64>at);
    }
    tiles &= onBoard;
    pairs &= tiles >> 1;
    wanted &= tiles;
    const firsts = firstsOf(pairs);
    const length = popcnt(tiles) - popcnt(firsts);
    const filled = tiles >> popcnt(firsts);
    const atStart = wantedAfter(wanted, halves, firsts);
    const leftOver = pairs & ~firsts & ~(pairs >> 1) & (wanted | halves);
    const fromEnd =
      leftOver === 0 ? atStart : wantedAfter(wanted, halves, firstsFromEnd(pairs, firsts, leftOver));
    const atEnd = fromEnd << (<u64>size - length);

    atOnce += popcnt(firsts & wanted);
    if (((atStart & (atStart >> 1)) | (atEnd & (atEnd >> 1))) !== 0) {
      alongStart += popcnt(firstsOf(atStart & (atStart >> 1)));
      alongEnd += popcnt(firstsOf(atEnd & (atEnd >> 1)));
    }
    acrossStart += popcnt(waitingStart & atStart);
    waitingStart = (waitingStart & ~filled) | (atStart & ~waitingStart);
    acrossEnd += popcnt(waitingEnd & atEnd);
    waitingEnd = (waitingEnd & ~(filled << (<u64>size - length))) | (atEnd & ~waitingEnd);
  }
  const towardsStart = senses & TOWARDS_START ? max(alongStart, acrossStart) : 0;
  const towardsEnd = senses & TOWARDS_END ? max(alongEnd, acrossEnd) : 0;
  return <u32>(atOnce + max(towardsStart, towardsEnd));
}

/** Whether a useful move of OUTPUT and any move after it make this many merges of `level` tiles. */
export function mergesInTwoMoves(level: u32, needed: u32, size: usize): bool {
  const last = <u32>load<u8>(OUTPUT + LAST_MOVE);
  const useful = <u32>load<u8>(OUTPUT + USEFUL_MOVES);
  const senses = ((useful >> last) & 1) * TOWARDS_START + ((useful >> (last ^ 1)) & 1) * TOWARDS_END;
  transpose(OUTPUT + CELLS, size, OUTPUT_TURNED);
  pack(OUTPUT_TURNED, TURNED_STRIDE, size, false);
  if (mostMerges(PACKED, PACKED_STRIDE, size, level, TOWARDS_START | TOWARDS_END) >= needed) return true;
  if (senses === 0) return false;
  // A move leaves no gaps in its lines. Only the first board has any, and there every move is useful.
  if (useful !== 0b1111) return mostMerges(OUTPUT + CELLS, size, size, level, senses) >= needed;
  pack(OUTPUT + CELLS, size, size, false);
  return mostMerges(PACKED, PACKED_STRIDE, size, level, senses) >= needed;
}
