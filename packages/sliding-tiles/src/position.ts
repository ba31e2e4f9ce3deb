import { PARTITIONS, tableCell } from "./partitions.ts";
import { bitsPerCell, cellDistance } from "./pattern-database.ts";

/** A board, packed into small whole numbers. Read it with {@link tilesOf}. */
export type Position = number[];

/** Where the blank belongs: `"blank-first"` is `0 1 2 …`, and `"blank-last"` is `1 2 … 0`. */
export type Goal = "blank-first" | "blank-last";

// [ blank's cell | Manhattan distance | tiles, six to a word | two indexes for each pattern | size | turned ]
//
// A pattern's second index is for the board reflected in its main diagonal, which is as far from the goal.
// A board whose blank belongs last is stored turned by 180° and renumbered, so that its blank belongs first.
export const BLANK = 0;
export const MANHATTAN = 1;
export const WORDS = 2;
const TILES_PER_WORD = 6;
const TILE_BITS = 5;
const TILE_MASK = 31;
const CELL_BITS = 5;
/** What a tile in a cell adds to the Manhattan distance, to its pattern's index and to the reflected one. */
const TERMS = 4;

export function turn(tiles: readonly number[]): number[] {
  return tiles.toReversed().map((tile) => (tile === 0 ? 0 : tiles.length - tile));
}

/** The layout of positions of one size, and the move that keeps all of it up to date. */
export class Layout {
  /** Where the indexes start. */
  readonly indexes: number;
  private readonly size: number;
  private readonly changing: number;
  private readonly terms: Int32Array;
  /** For each tile, where its two indexes are. */
  private readonly slots: Int32Array;
  /** For each cell, its word and its shift within it. */
  private readonly places: Int32Array;

  constructor(size: number) {
    const cells = size * size;
    const reflect = (cell: number): number => (cell % size) * size + Math.floor(cell / size);
    this.size = size;
    this.indexes = WORDS + Math.ceil(cells / TILES_PER_WORD);
    this.changing = this.indexes + 2 * PARTITIONS[size].length;
    this.terms = new Int32Array((TERMS * cells) << CELL_BITS);
    this.slots = new Int32Array(2 * cells);
    this.places = new Int32Array(2 * cells);
    for (let cell = 0; cell < cells; cell++) {
      this.places.set(
        [WORDS + Math.floor(cell / TILES_PER_WORD), TILE_BITS * (cell % TILES_PER_WORD)],
        2 * cell,
      );
    }
    for (const [number, pattern] of PARTITIONS[size].entries()) {
      for (const [digit, tile] of pattern.tiles.entries()) {
        this.slots[2 * tile] = this.indexes + 2 * number;
        this.slots[2 * reflect(tile) + 1] = this.indexes + 2 * number + 1;
        for (let cell = 0; cell < cells; cell++) {
          const term = tableCell(size, pattern, cell) << (digit * bitsPerCell(size));
          this.terms.set([cellDistance(size, tile, cell), term], TERMS * ((tile << CELL_BITS) | cell));
          this.terms[TERMS * ((reflect(tile) << CELL_BITS) | reflect(cell)) + 2] = term;
        }
      }
    }
  }

  /** `tiles` are already turned, if `isTurned`. */
  pack(tiles: readonly number[], isTurned: boolean): Position {
    const { places, slots, terms } = this;
    const position: Position = [];
    while (position.length < this.changing) position.push(0);
    position.push(this.size, isTurned ? 1 : 0);
    for (const [cell, tile] of tiles.entries()) {
      const at = TERMS * ((tile << CELL_BITS) | cell);
      if (tile === 0) position[BLANK] = cell;
      else {
        position[places[2 * cell]] |= tile << places[2 * cell + 1];
        position[MANHATTAN] += terms[at];
        position[slots[2 * tile]] += terms[at + 1];
        position[slots[2 * tile + 1]] += terms[at + 2];
      }
    }
    return position;
  }

  /** Slides the tile in cell `from` into the blank. */
  slide(position: Position, from: number, spare: Position | undefined): Position {
    const { places, slots, terms, changing } = this;
    const next = spare ?? position.slice();
    for (let at = WORDS; at < changing; at++) next[at] = position[at];
    const to = position[BLANK];
    const word = places[2 * from];
    const shift = places[2 * from + 1];
    const tile = (position[word] >> shift) & TILE_MASK;
    next[word] ^= tile << shift;
    next[places[2 * to]] ^= tile << places[2 * to + 1];
    const before = TERMS * ((tile << CELL_BITS) | from);
    const after = TERMS * ((tile << CELL_BITS) | to);
    next[BLANK] = from;
    next[MANHATTAN] = position[MANHATTAN] + terms[after] - terms[before];
    next[slots[2 * tile]] ^= terms[after + 1] ^ terms[before + 1];
    next[slots[2 * tile + 1]] ^= terms[after + 2] ^ terms[before + 2];
    return next;
  }
}

/** The tiles of a position, row by row, with 0 for the blank. */
export function tilesOf(position: Position): number[] {
  const [size, isTurned] = position.slice(-2);
  const tiles = Array.from({ length: size * size }, (_, cell) => {
    const word = position[WORDS + Math.floor(cell / TILES_PER_WORD)];
    return (word >> (TILE_BITS * (cell % TILES_PER_WORD))) & TILE_MASK;
  });
  return isTurned ? turn(tiles) : tiles;
}
