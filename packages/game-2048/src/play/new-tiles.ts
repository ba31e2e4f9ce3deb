import { type Position, SIDE } from "./position.ts";

/** A move of chance: the tile that appears, and where. */
export interface NewTile {
  /** From 0, at the top. */
  readonly row: number;
  /** From 0, at the left. */
  readonly column: number;
  /** A 2 nine times in ten. */
  readonly tile: 2 | 4;
}

const CELLS = SIDE * SIDE;
const ALL: readonly NewTile[] = /* @__PURE__ */ Array.from({ length: 2 * CELLS }, (_, index) => ({
  row: Math.floor(index / (2 * SIDE)),
  column: (index >> 1) % SIDE,
  tile: index % 2 === 0 ? 2 : 4,
}));
/** Chance's moves for each set of empty cells, listed when they are first asked for. */
const BY_EMPTY_CELLS = /* @__PURE__ */ new Array<readonly NewTile[] | undefined>(2 ** CELLS);

/** A bit for each of the eight cells of two rows, set if it is empty. */
function emptyCells(half: number): number {
  const folded = half | (half >>> 2);
  const spread = ~(folded | (folded >>> 1)) & 0x11111111;
  const pairs = (spread | (spread >>> 3)) & 0x03030303;
  // The product gathers the four pairs of bits in its top byte.
  return Math.imul(pairs, 0x01041040) >>> 24;
}

function listFor(empty: number): readonly NewTile[] {
  const tiles = ALL.filter((_, index) => empty & (1 << (index >> 1)));
  BY_EMPTY_CELLS[empty] = tiles;
  return tiles;
}

/** A 2 and a 4 for each empty cell. */
export function newTiles({ upper, lower }: Position): readonly NewTile[] {
  const empty = emptyCells(upper) | (emptyCells(lower) << 8);
  return BY_EMPTY_CELLS[empty] ?? listFor(empty);
}

export function probabilityOf(position: Position, { tile }: NewTile): number {
  return (tile === 2 ? 0.9 : 0.1) / (newTiles(position).length >> 1);
}

/** Overwrites `into` with the position after a tile appears, and returns it. */
export function afterNewTile(position: Position, { row, column, tile }: NewTile, into: Position): Position {
  const { upper, lower, unpacked } = position;
  const placed = (tile >> 1) << (16 * (row & 1) + 4 * column);
  into.upper = row < 2 ? upper | placed : upper;
  into.lower = row < 2 ? lower : lower | placed;
  into.tilesDue = position.tilesDue - 1;
  into.points = 0;
  into.unpacked = unpacked?.with(row, unpacked[row].with(column, tile));
  return into;
}
