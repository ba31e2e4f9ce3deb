import { factorial, Orders } from "./orders.ts";

/** The 24 orders of four tiles fit a word, in three bytes. */
const TILES_IN_WORD = 4;
const MAP_LENGTH = 1024;

/**
 * A *sparse row* lists the words that are not empty. Its byte for their numbers is enough for seven tiles.
 *
 *     [ the number of the word: 8 bits | the word: 24 bits ]
 */
export const WORD_BITS = 24;
export const WORD_MASK: number = (1 << WORD_BITS) - 1;

/**
 * What a move does to each word of a row.
 *
 *     [ where the map that rearranges its bits starts, a multiple of 1024 | the word that it becomes: 8 bits ]
 */
export type Shift = Int32Array;

/** The length of a row. */
export function wordsFor(tiles: number): number {
  return factorial(tiles) / factorial(Math.min(tiles, TILES_IN_WORD));
}

/**
 * Sets of orders, as rows of bits. Orders that differ only among the last four tiles share a word, and a move
 * keeps them together, so it is applied to a word at a time.
 */
export class OrderSets {
  readonly orders: Orders;
  readonly bitsPerWord: number;
  readonly words: number;
  /** For each way to rearrange the last tiles, what becomes of each value of a word's three bytes. */
  private readonly images: Int32Array;
  private readonly shifts = new Map<number, Shift>();

  constructor(tiles: number) {
    const last = new Orders(Math.min(tiles, TILES_IN_WORD));
    this.orders = new Orders(tiles);
    this.bitsPerWord = last.list.length;
    this.words = wordsFor(tiles);
    this.images = new Int32Array(this.bitsPerWord * MAP_LENGTH);
    for (const [map, newPlaces] of last.list.entries()) {
      for (let bit = 0; bit < this.bitsPerWord; bit++) {
        const image = 1 << last.rankAfter(bit, newPlaces);
        const start = MAP_LENGTH * map + 256 * (bit >> 3);
        for (let byte = 0; byte < 256; byte++)
          if (byte & (1 << (bit & 7))) this.images[start + byte] |= image;
      }
    }
  }

  /** The move of a tile from one place in the reading to another. A sideways move has none. */
  shift(from: number, to: number): Shift | undefined {
    if (from === to) return undefined;
    const { orders, bitsPerWord, shifts } = this;
    let shift = shifts.get(orders.tiles * from + to);
    if (!shift) {
      const newPlaces = orders.list[0].toSpliced(to, 1).toSpliced(from, 0, to);
      // A word's first order has its last tiles sorted, so its image tells how they are rearranged.
      const ranks = new Int32Array(this.words).map((_, word) =>
        orders.rankAfter(word * bitsPerWord, newPlaces),
      );
      shift = ranks.map((rank) => MAP_LENGTH * (rank % bitsPerWord) + Math.floor(rank / bitsPerWord));
      shifts.set(orders.tiles * from + to, shift);
    }
    return shift;
  }

  /** Adds to `row` what a move makes of the sparse row between `start` and `end`. */
  addMoved(row: Int32Array, sparse: Int32Array, start: number, end: number, shift: Shift | undefined): void {
    if (shift === undefined) {
      for (let at = start; at < end; at++) row[sparse[at] >>> WORD_BITS] |= sparse[at] & WORD_MASK;
      return;
    }
    const { images } = this;
    for (let at = start; at < end; at++) {
      const set = sparse[at];
      const change = shift[set >>> WORD_BITS];
      const map = change & ~255;
      row[change & 255] |=
        images[map | (set & 255)] |
        images[map | 256 | ((set >> 8) & 255)] |
        images[map | 512 | ((set >> 16) & 255)];
    }
  }
}
