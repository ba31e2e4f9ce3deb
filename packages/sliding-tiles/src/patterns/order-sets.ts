import { Orders } from "./orders.ts";

/** The 24 orders of four tiles fit a word, in three bytes. */
const TILES_IN_WORD = 4;
const MAP_LENGTH = 1024;

/** What a move does to each word of a row: the word that it becomes, and which map rearranges its bits. */
export interface Shift {
  readonly words: Int32Array;
  readonly maps: Int32Array;
}

/** The words of a row that are not empty. */
export interface SparseRow {
  count: number;
  readonly words: Int32Array;
  readonly bits: Int32Array;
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
    this.words = this.orders.list.length / this.bitsPerWord;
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
      shift = {
        words: ranks.map((rank) => Math.floor(rank / bitsPerWord)),
        maps: ranks.map((rank) => MAP_LENGTH * (rank % bitsPerWord)),
      };
      shifts.set(orders.tiles * from + to, shift);
    }
    return shift;
  }

  /** Adds what a move makes of some orders to the row that starts at `row`. */
  addMoved(rows: Int32Array, row: number, { count, words, bits }: SparseRow, shift: Shift | undefined): void {
    if (shift === undefined) {
      for (let at = 0; at < count; at++) rows[row + words[at]] |= bits[at];
      return;
    }
    const { images } = this;
    const { words: targets, maps } = shift;
    for (let at = 0; at < count; at++) {
      const word = words[at];
      const map = maps[word];
      const set = bits[at];
      rows[row + targets[word]] |=
        images[map | (set & 255)] | images[map | 256 | ((set >> 8) & 255)] | images[map | 512 | (set >> 16)];
    }
  }
}
