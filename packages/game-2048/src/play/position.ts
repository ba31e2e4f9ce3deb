import { rowsOf } from "@grid/puzzle";

// A cell is four bits, its *level*: 0 if it is empty, and otherwise its tile's exponent, or 15 if that is more.
// A line is four cells, with the leftmost or topmost in the lowest bits.
//
//   upper   [ row 1 | row 0 ]
//   lower   [ row 3 | row 2 ]
export const SIDE = 4;
export const LINE_MASK = 0xffff;
export const TOP_LEVEL = 15;
/** The least tile that has no level of its own. */
export const GIANT: number = 2 ** (TOP_LEVEL + 1);

export type Rows = readonly (readonly number[])[];

/** A state of the real game. Its layout is private: read it with {@link tilesOf}. */
export interface Position {
  /** The first two rows, packed. */
  upper: number;
  /** The last two. */
  lower: number;
  /** How many tiles chance places before the player moves. */
  tilesDue: number;
  /** What the move that led here scored. */
  points: number;
  /** All the tiles, but only if one is too large to pack. */
  unpacked: readonly (readonly number[])[] | undefined;
}

/** Every position is made here, so that all have one shape. */
export function blankPosition(): Position {
  return { upper: 0, lower: 0, tilesDue: 0, points: 0, unpacked: undefined };
}

export function packLine(tiles: readonly number[]): number {
  return tiles.reduceRight(
    (line, tile) => (line << 4) | (tile >= GIANT ? TOP_LEVEL : 31 - Math.clz32(tile | 1)),
    0,
  );
}

export function levelsOf(line: number): number[] {
  return [line & 15, (line >> 4) & 15, (line >> 8) & 15, (line >> 12) & 15];
}

export function unpackLine(line: number): number[] {
  return levelsOf(line).map((level) => (level === 0 ? 0 : 1 << level));
}

export function reversed(line: number): number {
  return ((line & 0xf) << 12) | ((line & 0xf0) << 4) | ((line >> 4) & 0xf0) | (line >> 12);
}

export function positionOf(rows: Rows, tilesDue: number): Position {
  const [first, second, third, fourth] = rows.map(packLine);
  const tiles = rows.flat();
  const position = blankPosition();
  position.upper = first | (second << 16);
  position.lower = third | (fourth << 16);
  position.tilesDue = tilesDue;
  if (tiles.some((tile) => tile >= GIANT)) position.unpacked = rowsOf(tiles, SIDE);
  return position;
}

/** The tiles of a position, row by row, with 0 for an empty cell. */
export function tilesOf(position: Position): number[][] {
  const { upper, lower, unpacked } = position;
  return unpacked?.map((row) => [...row]) ?? [upper, upper >>> 16, lower, lower >>> 16].map(unpackLine);
}

/** Transposes both 2 × 2 blocks of two rows. */
function transposeBlocks(half: number): number {
  const difference = (half ^ (half >>> 12)) & 0xf0f0;
  return half ^ difference ^ (difference << 12);
}

/** The first two columns, packed as rows are: the upper half of the transposed board. */
export function leftColumns(upper: number, lower: number): number {
  return transposeBlocks((upper & 0x00ff00ff) | ((lower & 0x00ff00ff) << 8));
}

/** The last two columns: the lower half of the transposed board. */
export function rightColumns(upper: number, lower: number): number {
  return transposeBlocks(((upper >>> 8) & 0x00ff00ff) | (lower & ~0x00ff00ff));
}
