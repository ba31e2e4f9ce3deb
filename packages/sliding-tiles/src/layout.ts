import { MOST_CELLS } from "./format.ts";
import { type Partition, tableCell } from "./partitions.ts";
import { cellDistance } from "./patterns/board-masks.ts";
import { bitsPerCell, detourAt } from "./patterns/table.ts";
import { Packed, TILE_BITS, TILES_PER_WORD, tileAt } from "./position.ts";

// What a tile in a cell adds to each field of a position, as one row of numbers:
//
//   [ Manhattan distance | words: 5 | direct index of each pattern: 6 | reflected index of each: 6 ]
const WORDS = 1;
const DIRECT = 6;
const REFLECTED = 12;
const ROW = 18;
/** An offset is from -5 to 5. */
const OFFSETS = 11;

/** Moves and estimates for boards of one size. */
export class Layout {
  /** How often the kept indexes have been looked up, which tells whether a larger table would pay. */
  lookups = 0;
  readonly size: number;
  private readonly terms = new Int32Array(ROW * MOST_CELLS * MOST_CELLS);
  /** For each move, the same row for what it changes: a difference, and then bits to flip. */
  private readonly moves = new Int32Array(OFFSETS * this.terms.length);
  private readonly sums = new Int32Array(ROW);

  constructor({ size, patterns }: Partition) {
    const { terms } = this;
    const reflect = (cell: number): number => (cell % size) * size + Math.floor(cell / size);
    this.size = size;
    for (const [number, pattern] of patterns.entries()) {
      for (const [digit, tile] of pattern.tiles.entries()) {
        for (let cell = 0; cell < size * size; cell++) {
          const row = rowOf(tile, cell);
          const term = tableCell(size, pattern, cell) << (digit * bitsPerCell(size));
          terms[row] = cellDistance(size, tile, cell);
          terms[row + WORDS + Math.floor(cell / TILES_PER_WORD)] =
            tile << (TILE_BITS * (cell % TILES_PER_WORD));
          terms[row + DIRECT + number] = term;
          terms[rowOf(reflect(tile), reflect(cell)) + REFLECTED + number] = term;
        }
      }
    }
    for (const [blank, offsets] of offsetsByCell(size).entries()) {
      for (let tile = 1; tile < size * size; tile++)
        for (const offset of offsets) this.tabulate(tile, blank, offset);
    }
  }

  /** `tiles` are already as they are stored for `goal`. */
  pack(tiles: readonly number[], goal: readonly number[]): Packed {
    const position = new Packed(this.size, goal);
    for (const [cell, tile] of tiles.entries()) change(position, position, this.terms, rowOf(tile, cell));
    position.blank = tiles.indexOf(0);
    return position;
  }

  /** Slides the tile that is `offset` cells from the blank into it. */
  slide(position: Packed, offset: number, next: Packed = new Packed(this.size, position.goal)): Packed {
    const from = position.blank + offset;
    change(position, next, this.moves, moveOf(tileAt(position, from), position.blank, offset));
    next.blank = from;
    return next;
  }

  /** The patterns' detours summed, for the board or for its reflection, without the indexes that it keeps. */
  detoursAfresh(position: Packed, tables: readonly Uint8Array[]): number {
    const { sums, terms } = this;
    sums.fill(0);
    for (let cell = 0; cell < this.size * this.size; cell++) {
      const row = rowOf(tileAt(position, cell), cell);
      for (let field = DIRECT; field < ROW; field++) sums[field] += terms[row + field];
    }
    const total = (start: number): number =>
      tables.reduce((sum, table, number) => sum + detourAt(table, sums[start + number]), 0);
    return Math.max(total(DIRECT), total(REFLECTED));
  }

  private tabulate(tile: number, blank: number, offset: number): void {
    const { terms, moves } = this;
    const [before, after, at] = [
      rowOf(tile, blank + offset),
      rowOf(tile, blank),
      moveOf(tile, blank, offset),
    ];
    moves[at] = terms[after] - terms[before];
    for (let field = WORDS; field < ROW; field++)
      moves[at + field] = terms[after + field] ^ terms[before + field];
  }
}

function rowOf(tile: number, cell: number): number {
  return ROW * (MOST_CELLS * tile + cell);
}

function moveOf(tile: number, blank: number, offset: number): number {
  return OFFSETS * rowOf(tile, blank) + ROW * (offset + 5);
}

function change(position: Packed, next: Packed, rows: Int32Array, at: number): void {
  next.manhattan = position.manhattan + rows[at];
  next.word0 = position.word0 ^ rows[at + 1];
  next.word1 = position.word1 ^ rows[at + 2];
  next.word2 = position.word2 ^ rows[at + 3];
  next.word3 = position.word3 ^ rows[at + 4];
  next.word4 = position.word4 ^ rows[at + 5];
  next.direct0 = position.direct0 ^ rows[at + 6];
  next.direct1 = position.direct1 ^ rows[at + 7];
  next.direct2 = position.direct2 ^ rows[at + 8];
  next.reflected0 = position.reflected0 ^ rows[at + 12];
  next.reflected1 = position.reflected1 ^ rows[at + 13];
  next.reflected2 = position.reflected2 ^ rows[at + 14];
}

/** For each cell of the blank, the offsets of its neighbours. */
export function offsetsByCell(columns: number, cells: number = columns * columns): number[][] {
  return Array.from({ length: cells }, (_, cell) =>
    [-columns, -1, 1, columns].filter((offset) => {
      const other = cell + offset;
      return other >= 0 && other < cells && cellDistance(columns, cell, other) === 1;
    }),
  );
}
